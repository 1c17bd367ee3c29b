// Times the npm package beside a loop over cached alpha, once it has checked that they agree.
import { hitsBetween, Mask } from "hitmask";

const rounds = 20;

interface Picture {
    size: number;
    /** One byte a pixel, taken from the image once. */
    alpha: Uint8Array;
    mask: Mask;
}

let state = 15;

function random(low: number, high: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
}

function at<Item>(items: readonly Item[], index: number): Item {
    return items[index] as Item;
}

function oneOf<Item>(items: readonly Item[]): Item {
    return at(items, random(0, items.length - 1));
}

function blob(size: number): Picture {
    const discs = Array.from({ length: 4 }, () => {
        const radius = random(size >> 3, Math.floor(size / 3));
        return { radius, x: random(radius, size - radius), y: random(radius, size - radius) };
    });
    const alpha = Uint8Array.from({ length: size * size }, (_, index) =>
        discs.some(({ radius, x, y }) => Math.hypot((index % size) - x, Math.floor(index / size) - y) < radius) ? 1 : 0,
    );
    return { size, alpha, mask: Mask.fromBytes(alpha, size, size) };
}

/** Only where the frames meet, and only up to the first shared pixel. */
function loopOverAlpha(a: Picture, b: Picture, dx: number, dy: number): boolean {
    const first = a.alpha;
    const second = b.alpha;
    const left = Math.max(dx, 0);
    const right = Math.min(a.size, dx + b.size);
    const bottom = Math.min(a.size, dy + b.size);
    for (let y = Math.max(dy, 0); y < bottom; ++y) {
        const firstRow = y * a.size;
        const secondRow = (y - dy) * b.size - dx;
        for (let x = left; x < right; ++x) {
            if (first[firstRow + x] !== 0 && second[secondRow + x] !== 0) {
                return true;
            }
        }
    }
    return false;
}

/** A browser's clock is coarse, so quick work is repeated. */
function milliseconds(work: () => number): number {
    const started = performance.now();
    let [times, passed] = [0, 0];
    while (passed < 10) {
        work();
        ++times;
        passed = performance.now() - started;
    }
    return passed / times;
}

/** Each side gives a checksum of its hits. The best of interleaved rounds, so that both meet the same noise. */
function compare(title: string, calls: number, ours: () => number, theirs: () => number): void {
    if (ours() !== theirs()) {
        throw new Error(`${title}: the package and the loop disagree`);
    }
    let [ourTime, theirTime] = [Infinity, Infinity];
    for (let round = 0; round < rounds; ++round) {
        ourTime = Math.min(ourTime, milliseconds(ours));
        theirTime = Math.min(theirTime, milliseconds(theirs));
    }
    const show = (time: number): string => `${((time * 1e6) / calls).toFixed(0).padStart(9)} ns`;
    console.log(title.padEnd(26), show(ourTime), show(theirTime), `${(theirTime / ourTime).toFixed(1)}x`.padStart(8));
}

function comparePairs(size: number): void {
    const pictures = Array.from({ length: 32 }, () => blob(size));
    // Flat lists, and no branch on an answer: the rest of the loop costs both sides next to nothing.
    const count = 20000;
    const chosen = Array.from({ length: count + 1 }, () => oneOf(pictures));
    const offsets = Int32Array.from({ length: count + 1 }, () => random(1 - size, size - 1));
    const offset = (index: number): number => offsets[index] ?? 0;
    const ours = (): number => {
        let sum = 0;
        for (let test = 0; test < count; ++test) {
            const a = at(chosen, test);
            sum += test * Number(a.mask.overlaps(at(chosen, test + 1).mask, offset(test), offset(test + 1)));
        }
        return sum;
    };
    const theirs = (): number => {
        let sum = 0;
        for (let test = 0; test < count; ++test) {
            const a = at(chosen, test);
            sum += test * Number(loopOverAlpha(a, at(chosen, test + 1), offset(test), offset(test + 1)));
        }
        return sum;
    };
    compare(`One overlap, ${size} px`, count, ours, theirs);
}

function compareGroups(): void {
    const size = 32;
    const pictures = Array.from({ length: 32 }, () => blob(size));
    const sprites = Array.from({ length: 700 }, (_, number) => {
        const picture = oneOf(pictures);
        return { number, picture, mask: picture.mask, x: random(0, 1279), y: random(0, 719) };
    });
    const [first, second] = [sprites.slice(0, 200), sprites.slice(200)];
    const ours = (): number => hitsBetween(first, second).reduce((sum, [a, b]) => sum + a.number * b.number, 0);
    const theirs = (): number => {
        let sum = 0;
        for (const a of first) {
            for (const b of second) {
                const dx = b.x - a.x;
                const dy = b.y - a.y;
                if (Math.abs(dx) < size && Math.abs(dy) < size && loopOverAlpha(a.picture, b.picture, dx, dy)) {
                    sum += a.number * b.number;
                }
            }
        }
        return sum;
    };
    compare("200 against 500 sprites", 1, ours, theirs);
}

console.log("".padEnd(26), "Hitmask".padStart(12), "The loop".padStart(12), "Ratio".padStart(8));
for (const size of [16, 32, 64, 128]) {
    comparePairs(size);
}
compareGroups();
