// All hits among many sprites, in one call.
import { bits, lengthOf, pixel } from "./arguments.js";
import { check, core, result, wordsAt } from "./core.js";
import type { Mask, Pose } from "./mask.js";
import { maskOf, transformOf } from "./solid.js";

/** Any object with a mask, and the position of that mask's top-left corner. */
export interface Sprite {
    readonly mask: Mask | Pose;
    readonly x: number;
    readonly y: number;
}

/** Two sprites are tested if the `hits` of either has a bit of the other's `groups`. */
export interface GroupedSprite extends Sprite {
    /** By default 1. */
    readonly groups?: number;
    /** By default every bit. */
    readonly hits?: number;
}

function setSprite(index: number, { mask, x, y }: Sprite, groups: number, hits: number): void {
    core.hm_js_set_sprite(index, maskOf(mask), transformOf(mask, 0), pixel(x), pixel(y), groups, hits);
}

/** The second list's sprites were set from `offset` on. */
function search<A, B>(first: readonly A[], second: readonly B[], offset: number): [A, B][] {
    check(core.hm_js_find_hits());
    const indices = wordsAt(result(0), 2 * result(1));
    const pairs: [A, B][] = [];
    for (let index = 0; index < indices.length; index += 2) {
        pairs.push([first[indices[index] ?? 0] as A, second[(indices[index + 1] ?? 0) - offset] as B]);
    }
    return pairs;
}

/** Every pair that overlaps, in the order of the list. */
export function findHits<Given extends GroupedSprite>(sprites: readonly Given[]): [Given, Given][] {
    check(core.hm_js_begin_sprites(lengthOf(sprites)));
    let index = 0;
    for (const sprite of sprites) {
        setSprite(index++, sprite, bits(sprite.groups ?? 1, "groups"), bits(sprite.hits ?? -1, "hits"));
    }
    return search(sprites, sprites, 0);
}

/** Every sprite of the first list with each of the second that it overlaps, in the order of the lists. */
export function hitsBetween<A extends Sprite, B extends Sprite>(first: readonly A[], second: readonly B[]): [A, B][] {
    check(core.hm_js_begin_sprites(lengthOf(first) + lengthOf(second)));
    let index = 0;
    for (const sprite of first) {
        setSprite(index++, sprite, 1, 2);
    }
    for (const sprite of second) {
        setSprite(index++, sprite, 2, 0);
    }
    return search(first, second, first.length);
}
