// WebAssembly turns anything into a number without a word, so what a caller passes is checked here first.
import type { Key, Role, Side } from "./values.js";

// In the order of their numbers in the C interface.
export const roles: readonly Role[] = ["solid", "one-way", "sensor", "ladder"];
export const sides: readonly Side[] = ["open", "solid", "wrap"];

const longestSide = 32767;

export function describe(value: unknown): string {
    if (typeof value === "object" && value !== null) {
        return `an object (${(value.constructor as { name: string } | undefined)?.name ?? "plain"})`;
    }
    return typeof value === "string" ? JSON.stringify(value) : String(value);
}

function clampedPixel(value: unknown): number {
    if (typeof value !== "number" || Number.isNaN(value)) {
        throw new TypeError(`expected a number of pixels, not ${describe(value)}`);
    }
    return Math.min(Math.max(Math.floor(value), -(2 ** 31)), 2 ** 31 - 1) | 0;
}

/** Rounds down, and stops at the ends of 32 bits. */
export function pixel(value: unknown): number {
    return typeof value === "number" && (value | 0) === value ? value | 0 : clampedPixel(value);
}

export function real(value: unknown, name: string): number {
    if (typeof value !== "number" || !Number.isFinite(Math.fround(value))) {
        throw new TypeError(`${name} must be a finite number, not ${describe(value)}`);
    }
    return value;
}

export function within(value: unknown, low: number, high: number, name: string): number {
    if (typeof value !== "number" || !Number.isInteger(value) || value < low || value > high) {
        throw new RangeError(`${name} must be a whole number from ${low} to ${high}, not ${describe(value)}`);
    }
    return value;
}

/** JavaScript's own operators give bits a sign, so both kinds will do. */
export function bits(value: unknown, name: string): number {
    return within(value, -(2 ** 31), 2 ** 32 - 1, name);
}

export function checkSize(width: number, height: number, least = 0): void {
    within(width, least, longestSide, "the width");
    within(height, least, longestSide, "the height");
}

export function checkLength(data: ArrayLike<number>, width: number, height: number, perPixel: number): void {
    if (data.length !== width * height * perPixel) {
        throw new RangeError(`${width} x ${height} pixels take ${width * height * perPixel} bytes, not ${data.length}`);
    }
}

/** Room is made by a list's length, which a Set or an iterator lacks. */
export function lengthOf(list: unknown): number {
    if (!Array.isArray(list)) {
        throw new TypeError(`expected an array, not ${describe(list)}`);
    }
    return list.length;
}

export function numberOf<Word extends string>(word: Word, words: readonly Word[]): number {
    const index = words.indexOf(word);
    if (index < 0) {
        throw new RangeError(`expected one of ${words.join(", ")}, not ${describe(word)}`);
    }
    return index;
}

export function flipOf(flipX: boolean | undefined, flipY: boolean | undefined): number {
    return (flipX ? 1 : 0) | (flipY ? 2 : 0);
}

/** A list whose items can be found by name too. Of several with one name, that finds the first. */
export class Catalog<Item extends { readonly name: string }> {
    readonly items: readonly Item[];
    private readonly indices = new Map<string, number>();

    /** `lacks` opens the message for a key that is not there. */
    constructor(count: number, make: (index: number) => Item, private readonly lacks: string) {
        this.items = Object.freeze(Array.from({ length: count }, (_, index) => make(index)));
        this.items.forEach(({ name }, index) => {
            if (!this.indices.has(name)) {
                this.indices.set(name, index);
            }
        });
    }

    position(key: Key): number {
        const index = typeof key === "string" ? this.indices.get(key) : key;
        if (index === undefined || !Number.isInteger(index) || index < 0 || index >= this.items.length) {
            throw new RangeError(`${this.lacks} ${describe(key)}`);
        }
        return index;
    }

    find(key: Key): Item {
        return this.items[this.position(key)] as Item;
    }
}
