// The JavaScript names of release 2, used as a game would. It is compiled and never run, and compiles only while
// every name is there, takes what it took and gives what it gave.
import {
    type Animation, type AnimationStep, type Blocker, Character, type Contact, findHits, FormatError, type Frame,
    type Ground, type GroupedSprite, hitsBetween, type Key, type Layer, type LayerObstacle, type Level, Mask, MaskFile,
    move, type MoveOptions, type MoveResult, type Obstacle, type PixelRule, type Pixels, type PlacedMask, type Point,
    type Pose, pushOut, type Rect, type Role, type Shape, type ShapeKind, type Sheet, type Side, type Sides,
    type Sprite, type Stance, type Tile, TileMap, type Touch, type Transform,
} from "hitmask";

interface Xy {
    x: number;
    y: number;
}

const at = { x: 0, y: 0 } satisfies Point;
const area = { x: 0, y: 0, width: 1, height: 1 } satisfies Rect;

export function values(point: Point, rect: Rect, contact: Contact, sides: Sides, placed: PlacedMask): unknown[] {
    return [
        ["solid", "one-way", "sensor", "ladder"] satisfies Role[],
        ["open", "solid", "wrap"] satisfies Side[],
        ["box", "circle", "capsule", "unknown"] satisfies ShapeKind[],
        ["name", 0] satisfies Key[],
        point satisfies Xy,
        rect satisfies Xy & { width: number; height: number },
        contact satisfies { lastFree: Xy; firstHit: Xy; pixel: Xy; normal: Xy },
        sides satisfies { left: Side; top: Side; right: Side; bottom: Side },
        placed satisfies { mask: Mask; offset: Xy },
        new FormatError("") satisfies Error,
    ];
}

export function masks(mask: Mask, image: ImageData): unknown[] {
    const pixels = { width: 1, height: 1, data: new Uint8Array(4) } satisfies Pixels;
    const rule = { area, alphaThreshold: 1, keys: [0], tolerance: 1 } satisfies PixelRule;
    const transform = { flipX: true, flipY: true, scale: at, degrees: 9, pivot: at } satisfies Transform;
    mask.free();
    return [
        Mask.fromImageData(image) satisfies Mask,
        Mask.fromImageData(pixels, rule) satisfies Mask,
        Mask.fromImageData(pixels, {}) satisfies Mask,
        Mask.fromBytes([1], 1, 1) satisfies Mask,
        Mask.fromBytes(new Uint8Array(1), 1, 1) satisfies Mask,
        Mask.box(1, 1) satisfies Mask,
        mask satisfies { width: number; height: number; count: number },
        mask.toBytes() satisfies Uint8Array,
        mask.posed(transform) satisfies Pose,
        mask.posed({}).mask satisfies Mask,
        mask.posed({ scale: 2 }).build() satisfies PlacedMask,
    ];
}

export function queries(first: Mask | Pose | TileMap, other: Mask | Pose, solid: Mask | TileMap): unknown[] {
    const body = Mask.box(1, 1);
    return [
        first.overlaps(other, 1, 1) satisfies boolean,
        first.overlapArea(other, 1, 1) satisfies number,
        first.overlapPoint(other, 1, 1) satisfies Point | null,
        solid.bounds satisfies Rect,
        solid.get(1, 1) satisfies boolean,
        solid.overlapsRect(area) satisfies boolean,
        solid.overlapNormal(body, 1, 1) satisfies Point | null,
        solid.sweep(body, at, at) satisfies Contact | null,
        solid.raycast(at, at) satisfies Contact | null,
        solid.pushOut(body, at, 8) satisfies Point | null,
    ];
}

export function maps(map: TileMap, mask: Mask): unknown[] {
    map.setSides({});
    map.setSides({ left: "wrap", top: "solid", right: "open", bottom: "open" });
    map.carve(mask, 1, 1);
    map.stamp(mask, 1, 1);
    map.setCell(1, 1, mask);
    map.setCell(1, 1, null);
    map.free();
    return [
        TileMap.fromTiles(8, 8, [mask], [[0, -1], new Int32Array(2)]) satisfies TileMap,
        map satisfies { cellWidth: number; cellHeight: number; extent: Rect; sides: Sides },
        map.copy() satisfies TileMap,
        map.mask(area) satisfies Mask,
        map.findFree(mask, area) satisfies Point | null,
        map.findFree(mask, area, { margin: 1, seed: 1 }) satisfies Point | null,
    ];
}

export function files(file: MaskFile, key: Key, layer: Layer): unknown[] {
    file.free();
    return [
        new MaskFile(new ArrayBuffer(0)),
        new MaskFile(new Uint8Array(0), "game.hitmask"),
        MaskFile.fetch("game.hitmask") satisfies Promise<MaskFile>,
        MaskFile.fetch(new URL(import.meta.url)) satisfies Promise<MaskFile>,
        file satisfies { layers: readonly Layer[]; sheets: readonly Sheet[]; maps: readonly Level[] },
        [file.sheet(), file.sheet(key)] satisfies Sheet[],
        [file.map(), file.map(key)] satisfies Level[],
        layer satisfies { name: string; color: number; role: Role },
    ];
}

export function sheets(sheet: Sheet, key: Key, shape: Shape, step: AnimationStep): unknown[] {
    const frame = sheet.frame(key);
    const animation = sheet.animation(key);
    return [
        sheet satisfies { name: string; frames: readonly Frame[]; animations: readonly Animation[] },
        [sheet.mask(key), sheet.mask(key, key)] satisfies Mask[],
        [sheet.masks(), sheet.masks(key)] satisfies Mask[][],
        [sheet.wholeMask(key), sheet.wholeMask(key, key)] satisfies PlacedMask[],
        [sheet.shapes(key), sheet.shapes(key, key)] satisfies Shape[][],
        frame satisfies Frame,
        animation satisfies Animation,
        frame satisfies { name: string; width: number; height: number; pivot: Xy; duration: number },
        frame.properties.class satisfies string | undefined,
        frame.points.hand satisfies Xy | undefined,
        animation satisfies { name: string; loops: boolean; duration: number; steps: readonly AnimationStep[] },
        animation.frameAt(250) satisfies number,
        step satisfies { frame: number; duration: number },
        shape satisfies { name: string; kind: ShapeKind; bounds: Rect },
    ];
}

export function levels(level: Level, key: Key, tile: Tile, obstacle: LayerObstacle): unknown[] {
    return [
        level satisfies { name: string; place: Xy; extent: Rect },
        [level.layer(), level.layer(key)] satisfies TileMap[],
        [level.obstacles(), level.obstacles(at)] satisfies LayerObstacle[][],
        [level.tileAt(at), level.tileAt(at, key)] satisfies (Tile | null)[],
        [level.propertyAt(at, "class"), level.propertyAt(at, "class", key)] satisfies (string | null)[],
        tile satisfies { sheet: number; frame: number; cell: Xy },
        obstacle satisfies Xy & { shape: Mask | TileMap; role: Role; layer: number },
    ];
}

export function mover(body: Mask, map: TileMap, blocker: Blocker, ground: Ground, touch: Touch): unknown[] {
    const obstacles: Obstacle[] = [{ shape: map }, { shape: body, role: "ladder", x: 1, y: 1 }];
    const options = { stepHeight: 1, snapDistance: 1, cornerNudge: 1, dropThrough: true } satisfies MoveOptions;
    const result: MoveResult = move(obstacles, body, at, at, options);
    return [
        move([{ shape: body, own: 1 }], body, at, at).ground?.obstacle.own satisfies number | undefined,
        move(obstacles, body, at, at, {}) satisfies MoveResult,
        pushOut(obstacles, body, at, 8) satisfies Point | null,
        result satisfies { position: Xy; stuck: boolean; ground: Ground | null; touches: Touch[] },
        result satisfies { blockedX: Blocker | null; blockedY: Blocker | null },
        blocker satisfies { obstacle: Obstacle; pixel: Xy },
        ground satisfies { obstacle: Obstacle; pixel: Xy; normal: Xy },
        touch satisfies { obstacle: Obstacle; pixel: Xy; touching: boolean },
    ];
}

export function sprites(mask: Mask | Pose): unknown[] {
    const plain = { mask, x: 0, y: 0 } satisfies Sprite;
    const grouped = { mask, x: 0, y: 0, groups: 1, hits: 2 } satisfies GroupedSprite;
    return [
        findHits([plain]) satisfies [Sprite, Sprite][],
        findHits([grouped]) satisfies [typeof grouped, typeof grouped][],
        hitsBetween([plain], [grouped]) satisfies [Sprite, typeof grouped][],
    ];
}

export function characters(sheet: Sheet, key: Key, map: TileMap): unknown[] {
    const stance = { frame: key, x: 1, y: 1, flipX: true, flipY: true, degrees: 9 } satisfies Stance;
    const character = new Character(sheet, stance);
    character.sheet = sheet;
    ({ frame: character.frame, x: character.x, y: character.y, degrees: character.degrees } = stance);
    ({ flipX: character.flipX, flipY: character.flipY } = stance);
    return [
        character.corner satisfies Point,
        character.hits(key, new Character(sheet), key) satisfies boolean,
        character.hitPoint(key, new Character(sheet, {}), key) satisfies Point | null,
        character.hitsMap(key, map) satisfies boolean,
        [character.bounds(), character.bounds(key)] satisfies Rect[],
        character.point("hand") satisfies Point | null,
    ];
}
