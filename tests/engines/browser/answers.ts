// The package's answers to the questions of ../answers. It uses nothing of Node's, so a browser can run it too.
import {
    type Blocker, Character, findHits, type Mask, type MaskFile, move, type Obstacle, type Point, type Pose, pushOut,
    type Rect, type TileMap,
} from "hitmask";

type Xy = [x: number, y: number];
type Area = [x: number, y: number, width: number, height: number];
type MaskPlace = [sheet: number, frame: number, layer: number];
type MapPlace = [map: number, layer: number];
type Turn = [pivot: Xy, flipX: boolean, flipY: boolean, scale: Xy, degrees: number];
type Stand = [sheet: number, frame: number, at: Xy, flipX: boolean, flipY: boolean, degrees: number];

const point = ([x, y]: Xy): Point => ({ x, y });
const rect = ([x, y, width, height]: Area): Rect => ({ x, y, width, height });
const xy = (given: Point | null | undefined): Xy | null => (given ? [given.x, given.y] : null);
const area = ({ x, y, width, height }: Rect): Area => [x, y, width, height];

function overlaps(a: Mask | Pose | TileMap, b: Mask | Pose, at: Xy): unknown {
    return [a.overlaps(b, ...at), a.overlapArea(b, ...at), xy(a.overlapPoint(b, ...at))];
}

function onSolid(a: Mask | TileMap, b: Mask, from: Xy, at: Xy, inside: Area): unknown {
    const contacts = [a.sweep(b, point(from), point(at)), a.raycast(point(from), point(at))].map(
        (found) => found && [found.lastFree, found.firstHit, found.pixel, found.normal].map(xy),
    );
    return [
        overlaps(a, b, at), xy(a.overlapNormal(b, ...at)), ...contacts, xy(a.pushOut(b, point(at), 9)),
        a.get(...at), a.overlapsRect(rect(inside)), area(a.bounds),
    ];
}

/** Each public method is named after a kind of question. */
class Answers {
    constructor(private readonly file: MaskFile) {}

    layer(index: number): unknown {
        const layer = this.file.layers[index];
        return [layer?.name, layer?.color, layer?.role];
    }

    frame(sheetIndex: number, index: number): unknown {
        const sheet = this.file.sheet(sheetIndex);
        const { name, width, height, pivot, duration, properties, points } = sheet.frame(index);
        const masks = this.file.layers.map((layer) => {
            const { mask, offset } = sheet.wholeMask(name, layer.name);
            const shapes = sheet.shapes(name, layer.name).map((shape) => [shape.name, shape.kind, area(shape.bounds)]);
            return [sheet.mask(name, layer.name).count, [mask.width, mask.height], mask.count, xy(offset), shapes];
        });
        const named = Object.entries(points).map(([title, at]) => [title, xy(at)]);
        return [sheet.name, name, [width, height], xy(pivot), duration, Object.entries(properties), named, masks];
    }

    animation(sheet: number, index: number): unknown {
        const animation = this.file.sheet(sheet).animation(index);
        const steps = animation.steps.map(({ frame, duration }) => [frame, duration]);
        const frames = Array.from({ length: 100 }, (_, tick) => animation.frameAt(tick * 13));
        return [animation.name, animation.loops, steps, frames];
    }

    map(index: number): unknown {
        const level = this.file.map(index);
        const sides = this.file.layers.map(({ name }) => {
            const { left, top, right, bottom } = level.layer(name).sides;
            return [left, top, right, bottom];
        });
        return [level.name, xy(level.place), area(level.extent), sides];
    }

    on_mask(solid: MaskPlace, body: MaskPlace, ...rest: [Xy, Xy, Area]): unknown {
        return onSolid(this.maskAt(solid), this.maskAt(body), ...rest);
    }

    on_map(solid: MapPlace, body: MaskPlace, ...rest: [Xy, Xy, Area]): unknown {
        return onSolid(this.mapAt(solid), this.maskAt(body), ...rest);
    }

    posed_on_mask(a: MaskPlace, aTurn: Turn, b: MaskPlace, bTurn: Turn, at: Xy): unknown {
        const [first, second] = [this.pose(a, aTurn), this.pose(b, bTurn)];
        const { mask, offset } = first.build();
        return [
            overlaps(first, second, at), overlaps(first.mask, second, at), overlaps(first, second.mask, at),
            area(mask.bounds), mask.count, xy(offset),
        ];
    }

    posed_on_map(solid: MapPlace, mask: MaskPlace, turn: Turn, at: Xy): unknown {
        return overlaps(this.mapAt(solid), this.pose(mask, turn), at);
    }

    mover(
        level: number, levelAt: Xy, crate: MaskPlace, crateAt: Xy, place: MaskPlace, from: Xy, to: Xy,
        [stepHeight, snapDistance, cornerNudge, dropThrough]: [number, number, number, boolean],
    ): unknown {
        const obstacles: Obstacle[] = this.file.map(level).obstacles(point(levelAt));
        obstacles.push({ shape: this.maskAt(crate), ...point(crateAt) });
        const body = this.maskAt(place);
        const { position, ground, blockedX, blockedY, stuck, touches } =
            move(obstacles, body, point(from), point(to), { stepHeight, snapDistance, cornerNudge, dropThrough });
        const indexed = (met: Blocker | null, ...more: unknown[]): unknown =>
            met && [obstacles.indexOf(met.obstacle), xy(met.pixel), ...more];
        return [
            xy(position), indexed(ground, xy(ground?.normal)), indexed(blockedX), indexed(blockedY), stuck,
            touches.map((touch) => indexed(touch, touch.touching)), xy(pushOut(obstacles, body, point(from), 9)),
        ];
    }

    crowd(given: [MaskPlace, Turn | null, Xy, number, number][]): unknown {
        const sprites = given.map(([place, turn, at, groups, hits], index) => (
            { index, mask: turn ? this.pose(place, turn) : this.maskAt(place), ...point(at), groups, hits }
        ));
        return findHits(sprites).map(([first, second]) => [first.index, second.index]);
    }

    characters(first: Stand, layer: number, second: Stand, otherLayer: number, solid: MapPlace): unknown {
        const [a, b] = [this.character(first), this.character(second)];
        return [
            a.hits(layer, b, otherLayer), xy(a.hitPoint(layer, b, otherLayer)), a.hitsMap(layer, this.mapAt(solid)),
            area(a.bounds(layer)), xy(a.point("hand")), xy(a.corner),
        ];
    }

    tile(index: number, layer: number, at: Xy): unknown {
        const level = this.file.map(index);
        const tile = level.tileAt(point(at), layer);
        const properties = ["class", "höhe"].map((name) => level.propertyAt(point(at), name, layer));
        return [tile && [tile.sheet, tile.frame, xy(tile.cell)], ...properties];
    }

    edit(solid: MapPlace, place: MaskPlace, hole: Xy, heap: Xy, cell: Xy, inside: Area, seed: number): unknown {
        const [original, mask] = [this.mapAt(solid), this.maskAt(place)];
        const changed = original.copy();
        changed.carve(mask, ...hole);
        changed.stamp(mask, ...heap);
        changed.setCell(...cell, null);
        const free = changed.findFree(mask, rect(inside), { margin: 2, seed });
        return [changed.mask(rect(inside)).count, xy(free), original.mask(rect(inside)).count];
    }

    private maskAt([sheet, frame, layer]: MaskPlace): Mask {
        return this.file.sheet(sheet).mask(frame, layer);
    }

    private mapAt([map, layer]: MapPlace): TileMap {
        return this.file.map(map).layer(layer);
    }

    private pose(place: MaskPlace, [pivot, flipX, flipY, scale, degrees]: Turn): Pose {
        return this.maskAt(place).posed({ pivot: point(pivot), flipX, flipY, scale: point(scale), degrees });
    }

    private character([sheet, frame, at, flipX, flipY, degrees]: Stand): Character {
        return new Character(this.file.sheet(sheet), { frame, ...point(at), flipX, flipY, degrees });
    }
}

/** Throws at the first answer that is not the library's, and otherwise gives how many there were. */
export function checkAnswers(file: MaskFile, lines: string): number {
    const answers = new Answers(file);
    const questions = lines.trim().split("\n").map((line) => JSON.parse(line) as [keyof Answers, unknown[], unknown]);
    for (const [kind, given, expected] of questions) {
        const answer = JSON.stringify((answers[kind] as (...all: unknown[]) => unknown)(...given));
        if (answer !== JSON.stringify(expected)) {
            throw new Error(`${kind} ${JSON.stringify(given)}: ${answer}, not ${JSON.stringify(expected)}`);
        }
    }
    return questions.length;
}
