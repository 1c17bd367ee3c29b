// The one instance of the WebAssembly module, and the way into its memory.
// It is part of the JavaScript and starts at once, so there is no file to serve and nothing to wait for.
import { binary } from "./binary.js";
import type { Address, Exports } from "./exports.js";
import type { Point, Rect } from "./values.js";

function instantiate(): Exports {
    const text = atob(binary);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; ++index) {
        bytes[index] = text.charCodeAt(index);
    }
    const module = new WebAssembly.Module(bytes);
    // The C runtime asks for ways to print and to tell of more memory. Nothing here needs either.
    const imports: Record<string, Record<string, () => number>> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
        (imports[from] ??= {})[name] = () => 0;
    }
    const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    exports._initialize();
    return exports;
}

export const core = instantiate();

const firstResult = core.hm_js_results() / Float64Array.BYTES_PER_ELEMENT;
let numbers = new Float64Array(core.memory.buffer);

/** One of the numbers that the latest call of the shim gave. */
export function result(index: number): number {
    // A view is emptied when the memory grows.
    if (numbers.length === 0) {
        numbers = new Float64Array(core.memory.buffer);
    }
    return numbers[firstResult + index] ?? NaN;
}

export function resultPoint(first = 0): Point {
    return { x: result(first), y: result(first + 1) };
}

export function resultRect(first = 0): Rect {
    return { x: result(first), y: result(first + 1), width: result(first + 2), height: result(first + 3) };
}

/** The point that a query gave, if it found one. */
export function pointIf(isFound: number): Point | null {
    return isFound ? resultPoint() : null;
}

/** What `read` makes of the results of `ask(0)`, `ask(1)` and so on, until that is false. */
export function collect<Item>(ask: (index: number) => number, read: () => Item): Item[] {
    const items: Item[] = [];
    while (ask(items.length)) {
        items.push(read());
    }
    return items;
}

/** Good only until the next call into the module. */
export function bytesAt(address: Address, length?: number): Uint8Array {
    return new Uint8Array(core.memory.buffer, address, length);
}

export function wordsAt(address: Address, length: number): Uint32Array {
    return new Uint32Array(core.memory.buffer, address, length);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export function textAt(address: Address): string {
    const bytes = bytesAt(address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

export const Status = { ok: 0, invalidArgument: 1, outOfMemory: 2 } as const;

export function check(status: number): void {
    if (status !== Status.ok) {
        throw new RangeError(textAt(core.hm_status_message(status)));
    }
}

/** The address of the object that a call has just made. */
export function made(status: number): Address {
    check(status);
    return result(0);
}

/** Lends so many bytes of the module's memory. */
export function withRoom<Result>(size: number, use: (address: Address) => Result): Result {
    const address = size < 2 ** 31 ? core.malloc(Math.max(size, 1)) : 0;
    check(address ? Status.ok : Status.outOfMemory);
    try {
        return use(address);
    } finally {
        core.free(address);
    }
}

export function withBytes<Result>(bytes: ArrayLike<number>, use: (address: Address) => Result): Result {
    return withRoom(bytes.length, (address) => {
        bytesAt(address).set(bytes);
        return use(address);
    });
}

export function withWords<Result>(words: ArrayLike<number>, use: (address: Address) => Result): Result {
    return withRoom(words.length * Uint32Array.BYTES_PER_ELEMENT, (address) => {
        wordsAt(address, words.length).set(words);
        return use(address);
    });
}

export function withName<Result>(name: unknown, use: (address: Address) => Result): Result {
    if (typeof name !== "string" || name.includes("\0")) {
        throw new TypeError(`expected a name with no null character, not ${String(name)}`);
    }
    return withBytes(encoder.encode(`${name}\0`), use);
}
