import { describe, flipOf, pixel, real } from "./arguments.js";
import { core, pointIf, resultPoint, resultRect, withName } from "./core.js";
import type { Address } from "./exports.js";
import { addressOf, kinds } from "./resource.js";
import { Sheet } from "./sheet.js";
import type { TileMap } from "./tile-map.js";
import type { Key, Point, Rect } from "./values.js";

export type Stance = Partial<Pick<Character, "frame" | "x" | "y" | "flipX" | "flipY" | "degrees">>;

/**
 * A frame that stands with its pivot at (x, y), flipped about that and then turned clockwise. Change its members
 * as it moves. Queries use whole masks, so a punch that reaches past its frame hits, and give the world's pixels.
 */
export class Character {
    frame: Key;
    x: number;
    y: number;
    flipX: boolean;
    flipY: boolean;
    degrees: number;

    constructor(public sheet: Sheet, stance: Stance = {}) {
        if (!(sheet instanceof Sheet)) {
            throw new TypeError(`expected a Sheet, not ${describe(sheet)}`);
        }
        this.frame = stance.frame ?? 0;
        this.x = stance.x ?? 0;
        this.y = stance.y ?? 0;
        this.flipX = stance.flipX ?? false;
        this.flipY = stance.flipY ?? false;
        this.degrees = stance.degrees ?? 0;
    }

    /** Where to draw the frame: its top-left corner, before it is flipped and turned about the pivot. */
    get corner(): Point {
        core.hm_js_character_corner(this.stand(0));
        return resultPoint();
    }

    /** Whether this layer of it overlaps that layer of the other, which may come from another file. */
    hits(layer: Key, other: Character, otherLayer: Key): boolean {
        return core.hm_character_hits(this.stand(0), this.on(layer), other.stand(1), other.on(otherLayer)) !== 0;
    }

    /** The topmost shared pixel, and of those the leftmost. */
    hitPoint(layer: Key, other: Character, otherLayer: Key): Point | null {
        return pointIf(
            core.hm_js_character_hit_point(this.stand(0), this.on(layer), other.stand(1), other.on(otherLayer)),
        );
    }

    hitsMap(layer: Key, map: TileMap): boolean {
        return core.hm_character_hits_map(this.stand(0), this.on(layer), addressOf(map, kinds.map)) !== 0;
    }

    /** A rectangle around the layer's solid pixels; all zeroes if there are none. */
    bounds(layer: Key = 0): Rect {
        core.hm_js_character_bounds(this.stand(0), this.on(layer));
        return resultRect();
    }

    /** A named point, flipped and turned with the frame; null if this frame lacks it. */
    point(name: string): Point | null {
        return pointIf(withName(name, (key) => core.hm_js_character_point(this.stand(0), key)));
    }

    /** Puts it in one of the shim's two slots. */
    private stand(isSecond: 0 | 1): Address {
        const { file, index, frameCatalog } = this.sheet;
        return core.hm_js_character(
            isSecond, file.live, index, frameCatalog.position(this.frame), pixel(this.x), pixel(this.y),
            flipOf(this.flipX, this.flipY), real(this.degrees, "the angle"),
        );
    }

    private on(layer: Key): number {
        return this.sheet.file.layerCatalog.position(layer);
    }
}
