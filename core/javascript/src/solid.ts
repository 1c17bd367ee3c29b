// The queries that masks and maps share.
import { pixel } from "./arguments.js";
import { core, pointIf, resultPoint, resultRect } from "./core.js";
import type { Address, PosedQuery } from "./exports.js";
import type { Mask, Pose } from "./mask.js";
import { addressOf, kinds, Resource } from "./resource.js";
import type { Contact, Point, Rect } from "./values.js";

// As constants, each with a call of its own, the engine can go straight to the commonest queries.
const { hm_overlap: maskOverlap, hm_map_overlap: mapOverlap } = core;

function isPose(figure: Solid | Pose | null | undefined): figure is Pose {
    return typeof (figure as Partial<Pose> | null | undefined)?.transform === "function";
}

/** @internal */
export function maskOf(figure: Mask | Pose): Address {
    return addressOf(isPose(figure) ? figure.mask : figure, kinds.mask);
}

/** @internal */
export function transformOf(figure: Solid | Pose, isSecond: 0 | 1): Address {
    return isPose(figure) ? figure.transform(isSecond) : 0;
}

/** @internal */
export function askPosed(query: PosedQuery, a: Solid | Pose, b: Mask | Pose, x: number, y: number): number {
    const solid = isPose(a) ? a.mask : a;
    return query(solid.isMap, solid.live, transformOf(a, 0), maskOf(b), transformOf(b, 1), pixel(x), pixel(y));
}

function contactIf(hasHit: number): Contact | null {
    return hasHit
        ? { lastFree: resultPoint(0), firstHit: resultPoint(2), pixel: resultPoint(4), normal: resultPoint(6) }
        : null;
}

/** A mask or a map. The other's top-left corner lies at (x, y) in its pixels, and so do the results. */
export abstract class Solid extends Resource {
    /** @internal */
    get isMap(): number {
        return this.kind === kinds.map ? 1 : 0;
    }

    /** @internal */
    get live(): Address {
        return addressOf(this, this.kind);
    }

    /** A rectangle around the solid pixels: for a mask the smallest, and all zeroes if there are none. */
    get bounds(): Rect {
        core.hm_js_bounds(this.isMap, this.live);
        return resultRect();
    }

    /** Whether the pixel is solid. */
    get(x: number, y: number): boolean {
        return (this.isMap ? core.hm_map_get : core.hm_mask_get)(this.live, pixel(x), pixel(y)) !== 0;
    }

    /** Whether they share a pixel. */
    overlaps(other: Mask | Pose, x: number, y: number): boolean {
        if (isPose(other)) {
            return askPosed(core.hm_js_overlap, this, other, x, y) !== 0;
        }
        const a = this.live;
        const b = addressOf(other, kinds.mask);
        return (this.isMap ? mapOverlap(a, b, pixel(x), pixel(y)) : maskOverlap(a, b, pixel(x), pixel(y))) !== 0;
    }

    /** Whether any pixel of the rectangle is solid. */
    overlapsRect({ x, y, width, height }: Rect): boolean {
        return core.hm_js_overlap_rect(this.isMap, this.live, pixel(x), pixel(y), pixel(width), pixel(height)) !== 0;
    }

    /** How many pixels they share. */
    overlapArea(other: Mask | Pose, x: number, y: number): number {
        return askPosed(core.hm_js_overlap_area, this, other, x, y);
    }

    /** The topmost shared pixel, and of those the leftmost. */
    overlapPoint(other: Mask | Pose, x: number, y: number): Point | null {
        return pointIf(askPosed(core.hm_js_overlap_point, this, other, x, y));
    }

    /** The unit vector along which the overlap shrinks fastest; (0, 0) if the other is buried. */
    overlapNormal(other: Mask, x: number, y: number): Point | null {
        const mask = addressOf(other, kinds.mask);
        return pointIf(core.hm_js_overlap_normal(this.isMap, this.live, mask, pixel(x), pixel(y)));
    }

    /** The body's first contact on its way. Nothing tunnels, however thin the wall. */
    sweep(body: Mask, from: Point, to: Point): Contact | null {
        const mask = addressOf(body, kinds.mask);
        return contactIf(
            core.hm_js_sweep(this.isMap, this.live, mask, pixel(from.x), pixel(from.y), pixel(to.x), pixel(to.y)),
        );
    }

    /** The sweep of a single pixel. */
    raycast(from: Point, to: Point): Contact | null {
        return contactIf(
            core.hm_js_raycast(this.isMap, this.live, pixel(from.x), pixel(from.y), pixel(to.x), pixel(to.y)),
        );
    }

    /** The body's nearest free position within `limit` pixels. */
    pushOut(body: Mask, at: Point, limit: number): Point | null {
        const mask = addressOf(body, kinds.mask);
        return pointIf(core.hm_js_push_out(this.isMap, this.live, mask, pixel(at.x), pixel(at.y), pixel(limit)));
    }
}
