import { bits, checkSize, numberOf, pixel, sides, within } from "./arguments.js";
import { check, core, made, pointIf, result, resultRect, Status, withWords } from "./core.js";
import type { Address } from "./exports.js";
import { Mask } from "./mask.js";
import { addressOf, kinds } from "./resource.js";
import { Solid } from "./solid.js";
import type { Point, Rect, Side, Sides } from "./values.js";

const withoutFlips = 0x1fffffff;

function checkTile(tile: number, tileCount: number): number {
    const index = bits(tile, "a tile") & withoutFlips;
    if ((tile | 0) !== -1 && index >= tileCount) {
        throw new RangeError(`there is no tile ${index} in a tile set of ${tileCount}`);
    }
    return tile;
}

/** The library's word for a mask that is too large would not say so. */
function checkFit(status: number, width: number, height: number): number {
    if (status === Status.invalidArgument) {
        throw new RangeError(`each mask must fit in a cell of ${width} x ${height} pixels`);
    }
    return status;
}

/** A grid of cells that share equal masks. Changing one cell leaves other uses of its tile as they are. */
export class TileMap extends Solid {
    readonly cellWidth: number;
    readonly cellHeight: number;

    private constructor(address: Address) {
        super(kinds.map, address);
        core.hm_js_map_describe(this.live);
        this.cellWidth = result(0);
        this.cellHeight = result(1);
    }

    /** @internal */
    static copyOf(address: Address): TileMap {
        return new TileMap(made(core.hm_js_map_clone(address)));
    }

    /** Each row has an index into the tile set for each cell, with Tiled's flip bits or without, or -1 for none. */
    static fromTiles(
        cellWidth: number, cellHeight: number, tileSet: readonly Mask[], rows: readonly ArrayLike<number>[],
    ): TileMap {
        checkSize(cellWidth, cellHeight, 1);
        const columns = rows[0]?.length ?? 0;
        const tiles = new Uint32Array(columns * rows.length);
        rows.forEach((row, index) => {
            if (row.length !== columns) {
                throw new RangeError(`row ${index} is not as long as those before it`);
            }
            tiles.set(Array.from(row, (tile) => checkTile(tile, tileSet.length)), index * columns);
        });
        const masks = Array.from(tileSet, (mask) => addressOf(mask, kinds.mask));
        const status = withWords(masks, (set) =>
            withWords(tiles, (cells) =>
                core.hm_js_map_create(cellWidth, cellHeight, columns, rows.length, set, masks.length, cells),
            ),
        );
        return new TileMap(made(checkFit(status, cellWidth, cellHeight)));
    }

    /** The declared rectangle. Tiles may overhang it. */
    get extent(): Rect {
        core.hm_js_map_describe(this.live);
        return resultRect(2);
    }

    /** What lies beyond the extent. */
    get sides(): Readonly<Sides> {
        core.hm_js_map_sides(this.live);
        const side = (index: number): Side => sides[result(index)] ?? "open";
        return { left: side(0), top: side(1), right: side(2), bottom: side(3) };
    }

    /** Those that are left out become open. */
    setSides({ left, top, right, bottom }: Partial<Sides>): void {
        const side = (name: Side = "open"): number => numberOf(name, sides);
        check(core.hm_js_map_set_sides(this.live, side(left), side(top), side(right), side(bottom)));
    }

    /** It shares its cells with this one until either is changed. */
    copy(): TileMap {
        return TileMap.copyOf(this.live);
    }

    /** What queries meet in the rectangle. */
    mask({ x, y, width, height }: Rect): Mask {
        checkSize(width, height);
        return Mask.at(made(core.hm_js_mask_of_map(this.live, pixel(x), pixel(y), width, height)));
    }

    /** Takes the mask's solid pixels away. */
    carve(mask: Mask, x: number, y: number): void {
        check(core.hm_map_carve(this.live, addressOf(mask, kinds.mask), pixel(x), pixel(y)));
    }

    /** Adds them. The grid grows to hold them. */
    stamp(mask: Mask, x: number, y: number): void {
        check(core.hm_map_stamp(this.live, addressOf(mask, kinds.mask), pixel(x), pixel(y)));
    }

    /** Replaces a cell, or empties it. */
    setCell(column: number, row: number, mask: Mask | null): void {
        const address = mask === null ? 0 : addressOf(mask, kinds.mask);
        const status = core.hm_map_set_cell(this.live, pixel(column), pixel(row), address, 0);
        check(checkFit(status, this.cellWidth, this.cellHeight));
    }

    /**
     * A position for the mask inside the area, more than `margin` pixels from anything solid. Each is equally
     * likely, and the same seed gives the same answer everywhere.
     */
    findFree(mask: Mask, area: Rect, { margin = 0, seed = 0 }: { margin?: number; seed?: number } = {}): Point | null {
        const number = BigInt(within(seed, 0, Number.MAX_SAFE_INTEGER, "the seed"));
        return pointIf(
            core.hm_js_find_free(
                this.live, addressOf(mask, kinds.mask),
                pixel(area.x), pixel(area.y), pixel(area.width), pixel(area.height), pixel(margin), number,
            ),
        );
    }
}
