// A body that moves among walls, jump-through platforms, ladders and sensors.
import { lengthOf, numberOf, pixel, roles } from "./arguments.js";
import { check, core, pointIf, result, resultPoint } from "./core.js";
import type { Mask } from "./mask.js";
import { addressOf, kinds } from "./resource.js";
import { TileMap } from "./tile-map.js";
import type { Point, Role } from "./values.js";

/** A map or a mask in the world: by default solid, and at (0, 0). Results hand back the very object. */
export interface Obstacle {
    shape: Mask | TileMap;
    role?: Role;
    x?: number;
    y?: number;
}

export interface MoveOptions {
    /** How far the body may rise to get one pixel sideways: slopes and kerbs. */
    stepHeight?: number;
    /** How far a standing body that is not moving up drops to follow the ground. */
    snapDistance?: number;
    /** Seen from above: how far the body may shift to either side to get round a corner. */
    cornerNudge?: number;
    /** One-way obstacles do not hold the body. */
    dropThrough?: boolean;
}

/** An obstacle, and the topmost, then leftmost, pixel of the world at which it is in the way. */
export interface Blocker<Given = Obstacle> {
    obstacle: Given;
    pixel: Point;
}

export interface Ground<Given = Obstacle> extends Blocker<Given> {
    /** The unit vector out of the ground. */
    normal: Point;
}

/** A sensor or a ladder on the way: where it was first touched, and whether it still is at the end. */
export interface Touch<Given = Obstacle> {
    obstacle: Given;
    pixel: Point;
    touching: boolean;
}

export interface MoveResult<Given = Obstacle> {
    position: Point;
    /** What would block a step down. */
    ground: Ground<Given> | null;
    /** What last blocked a step along each axis. */
    blockedX: Blocker<Given> | null;
    blockedY: Blocker<Given> | null;
    /** It started in a solid obstacle and has not moved. Push it out first. */
    stuck: boolean;
    touches: Touch<Given>[];
}

function setObstacles(obstacles: readonly Obstacle[]): void {
    check(core.hm_js_begin_obstacles(lengthOf(obstacles)));
    for (const [index, { shape, role = "solid", x = 0, y = 0 }] of obstacles.entries()) {
        const map = shape instanceof TileMap ? shape.live : 0;
        const mask = map ? 0 : addressOf(shape, kinds.mask);
        core.hm_js_set_obstacle(index, numberOf(role, roles), map, mask, pixel(x), pixel(y));
    }
}

/** Goes towards the goal pixel by pixel, and leaves out the steps that are blocked. */
export function move<Given extends Obstacle>(
    obstacles: readonly Given[], body: Mask, from: Point, to: Point, options: MoveOptions = {},
): MoveResult<Given> {
    const { stepHeight = 0, snapDistance = 0, cornerNudge = 0, dropThrough = false } = options;
    setObstacles(obstacles);
    core.hm_js_move(
        addressOf(body, kinds.mask), pixel(from.x), pixel(from.y), pixel(to.x), pixel(to.y),
        pixel(stepHeight), pixel(snapDistance), pixel(cornerNudge), dropThrough ? 1 : 0,
    );
    const blocker = (first: number): Blocker<Given> | null => {
        const obstacle = obstacles[result(first)];
        return obstacle ? { obstacle, pixel: resultPoint(first + 1) } : null;
    };
    const ground = blocker(2);
    const moved: MoveResult<Given> = {
        position: resultPoint(0),
        ground: ground && { ...ground, normal: resultPoint(5) },
        blockedX: blocker(7),
        blockedY: blocker(10),
        stuck: result(13) !== 0,
        touches: [],
    };
    obstacles.forEach((obstacle, index) => {
        if (core.hm_js_touch(index)) {
            moved.touches.push({ obstacle, pixel: resultPoint(), touching: result(2) !== 0 });
        }
    });
    return moved;
}

/** The nearest position within `limit` pixels that is clear of all the solid obstacles. */
export function pushOut(obstacles: readonly Obstacle[], body: Mask, at: Point, limit: number): Point | null {
    setObstacles(obstacles);
    return pointIf(core.hm_js_push_out_among(addressOf(body, kinds.mask), pixel(at.x), pixel(at.y), pixel(limit)));
}
