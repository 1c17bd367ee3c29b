import { pixel } from "./arguments.js";
import { core, result, resultPoint, textAt, withName } from "./core.js";
import type { Address } from "./exports.js";
import type { MaskFile } from "./file.js";
import type { Obstacle } from "./mover.js";
import { TileMap } from "./tile-map.js";
import type { Key, Point, Rect } from "./values.js";

/** A frame of a sheet, by their indices, and the cell of the map where it was found. */
export interface Tile {
    sheet: number;
    frame: number;
    /** The column and the row. */
    cell: Point;
}

export interface LayerObstacle extends Required<Obstacle> {
    layer: number;
}

/**
 * A map of a file, with a TileMap for each layer. Only a MaskFile makes these. Positions are in the map's own
 * pixels, and a layer that is left out is the first.
 */
export class Level {
    readonly name: string;
    /** Where its pixel (0, 0) lies in its world. */
    readonly place: Readonly<Point>;
    private readonly layers = new Map<number, TileMap>();

    /** @internal */
    constructor(private readonly file: MaskFile, private readonly index: number) {
        this.name = textAt(core.hm_file_map_name(file.live, index));
        core.hm_js_map_place(file.live, index);
        this.place = resultPoint();
    }

    get extent(): Rect {
        return this.file.layers.length > 0 ? this.layer().extent : { x: 0, y: 0, width: 0, height: 0 };
    }

    /** The same object each time, so what is carved from it stays away. Once that is freed, a fresh one. */
    layer(layer: Key = 0): TileMap {
        const [file, index, position] = this.locate(layer);
        let map = this.layers.get(position);
        if (!map?.address) {
            map = TileMap.copyOf(core.hm_file_map(file, index, position));
            this.layers.set(position, map);
        }
        return map;
    }

    /** A new list for the mover: each layer with its role, in the order of the layers. */
    obstacles({ x, y }: Point = { x: 0, y: 0 }): LayerObstacle[] {
        return this.file.layers.map(({ role }, layer) => ({ shape: this.layer(layer), role, x, y, layer }));
    }

    /** The topmost tile that makes this pixel solid in the file, which must keep its tiles. */
    tileAt({ x, y }: Point, layer: Key = 0): Tile | null {
        return core.hm_js_tile_at(...this.locate(layer), pixel(x), pixel(y))
            ? { sheet: result(0), frame: result(1), cell: resultPoint(2) }
            : null;
    }

    /** A property, such as "class", of the topmost tile, object or IntGrid value that does. */
    propertyAt({ x, y }: Point, name: string, layer: Key = 0): string | null {
        const text = withName(name, (key) => core.hm_file_property_at(...this.locate(layer), pixel(x), pixel(y), key));
        return text ? textAt(text) : null;
    }

    /** @internal */
    freeLayers(): void {
        for (const map of this.layers.values()) {
            map.free();
        }
    }

    private locate(layer: Key): [file: Address, map: number, layer: number] {
        return [this.file.live, this.index, this.file.layerCatalog.position(layer)];
    }
}
