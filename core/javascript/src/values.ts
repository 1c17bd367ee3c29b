// Plain values. x grows to the right and y downwards, and positions are rounded down to whole pixels.

export interface Point {
    x: number;
    y: number;
}

/** Half-open: it does not hold its right and bottom edges. */
export interface Rect extends Point {
    width: number;
    height: number;
}

/** Where a sweep ends. */
export interface Contact {
    /** The last position on the path without a hit. */
    lastFree: Point;
    /** The next one. Both are the start if the path starts in a hit. */
    firstHit: Point;
    /** The topmost, then leftmost, pixel that both cover at `firstHit`. */
    pixel: Point;
    /** The unit vector out of the obstacle; (0, 0) if the path starts in a hit. */
    normal: Point;
}

/** What a layer or an obstacle does to a body that moves. */
export type Role = "solid" | "one-way" | "sensor" | "ladder";

/** What lies beyond a side of a map's extent. Past a corner, a solid side wins. */
export type Side = "open" | "solid" | "wrap";

export interface Sides {
    left: Side;
    top: Side;
    right: Side;
    bottom: Side;
}

/** A name, or an index. */
export type Key = string | number;
