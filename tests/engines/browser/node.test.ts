// The installed package in Node: against the core's answers, against plain loops, and with bad arguments.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { Character, findHits, FormatError, hitsBetween, Mask, MaskFile, move, TileMap } from "hitmask";

import { checkAnswers } from "./answers.js";

const dot = Mask.box(1, 1);
const origin = { x: 0, y: 0 };
const sample = readFileSync("game.hitmask");

function noise(seed: string, length: number): Buffer {
    return createHash("shake128", { outputLength: length }).update(seed).digest();
}

function speckled(seed: string, width: number, height: number): Mask {
    return Mask.fromBytes(noise(seed, width * height).map((byte) => (byte < 30 ? 1 : 0)), width, height);
}

await test("every answer is the library's", () => {
    const file = new MaskFile(readFileSync("answers/höhle.hitmask"));
    assert.ok(checkAnswers(file, readFileSync("answers/answers.jsonl", "utf8")) > 2000);
});

await test("a mask has the pixels of the area that the rule takes", () => {
    const image = { width: 90, height: 20, data: noise("image", 90 * 20 * 4) };
    for (const width of [0, 1, 31, 65]) {
        const area = { x: 7, y: 3, width, height: 9 };
        const expected = Uint8Array.from({ length: width * 9 }, (_, index) => {
            const at = ((3 + Math.floor(index / width)) * 90 + 7 + (index % width)) * 4;
            const differs = [200, 90, 30].some((key, part) => Math.abs(image.data.readUint8(at + part) - key) > 70);
            return differs && image.data.readUint8(at + 3) > 60 ? 1 : 0;
        });
        const mask = Mask.fromImageData(image, { area, alphaThreshold: 60, keys: [0xc85a1e], tolerance: 70 });
        assert.deepEqual([mask.width, mask.height, mask.toBytes()], [width, 9, expected]);
    }
});

await test("a map of tiles has their pixels", () => {
    const tiles = ["a", "b", "c"].map((seed) => speckled(seed, 9, 7));
    const flipX = 1 << 31;
    const rows = [[0, -1, 2], [1 | flipX, 1, -1]];
    const map = TileMap.fromTiles(9, 7, tiles, rows);
    map.setSides({ left: "wrap", bottom: "solid" });
    assert.deepEqual(map.extent, { x: 0, y: 0, width: 27, height: 14 });
    for (let y = 0; y < 16; ++y) {
        for (let x = 0; x < 27; ++x) {
            const tile = rows[Math.floor(y / 7)]?.[Math.floor(x / 9)] ?? -1;
            const isSolid = tiles[tile & 3]?.get(tile & flipX ? 8 - (x % 9) : x % 9, y % 7) === true || y >= 14;
            assert.deepEqual([map.get(x, y), map.get(x - 27, y)], [isSolid, isSolid]);
        }
    }
});

await test("two lists have the hits that a loop over all pairs finds", () => {
    const sprites = Array.from({ length: 150 }, (_, number) => {
        const [x = 0, y = 0, size = 0] = noise(`place ${number}`, 3);
        const mask = speckled(`mask ${number}`, 1 + (size >> 2), 30);
        return { mask: number % 5 ? mask : mask.posed({ degrees: number }), x: x - 99, y: y - 99 };
    });
    const [first, second] = [sprites.slice(0, 60), sprites.slice(60)];
    const expected = first.flatMap((a) =>
        second.filter((b) => a.mask.overlaps(b.mask, b.x - a.x, b.y - a.y)).map((b) => [a, b]),
    );
    const indices = (pairs: typeof expected): unknown => pairs.flat().map((sprite) => sprites.indexOf(sprite));
    assert.ok(expected.length > 50);
    assert.deepEqual(indices(hitsBetween(first, second)), indices(expected));
    assert.deepEqual([hitsBetween([], second), findHits([])], [[], []]);
});

await test("positions round down, and a pose turns about the middle", () => {
    assert.deepEqual([0.9, -0.1, 2 ** 32, -Infinity].map((x) => dot.overlaps(dot, x, 0)), [true, false, false, false]);
    const mask = Mask.fromBytes([1, 0, 0], 3, 1);
    assert.deepEqual(mask.posed({ flipX: true }).overlapPoint(Mask.box(3, 1), 0, 0), { x: 2, y: 0 });
    assert.deepEqual(mask.posed({ degrees: 90 }).overlapPoint(Mask.box(9, 9), -4, -4), { x: 1, y: -1 });
    assert.ok(!dot.overlaps(dot.posed({ scale: 0 }), 0, 0));
});

await test("bad arguments are named", () => {
    const map = TileMap.fromTiles(4, 4, [], []);
    const file = new MaskFile(sample, "game.hitmask");
    const image = { width: 1, height: 1, data: new Uint8Array(4) };
    const wrong = (value: unknown): never => value as never;
    const cases: [RegExp, () => unknown][] = [
        [/expected a Mask, not undefined/, () => dot.overlaps(wrong(undefined), 0, 0)],
        [/expected a Mask, not an object \(TileMap\)/, () => dot.overlaps(wrong(map), 0, 0)],
        [/expected a Mask, not an object \(Pose\)/, () => map.sweep(wrong(dot.posed({})), origin, origin)],
        [/pixels, not an object/, () => dot.overlaps(dot, wrong(origin), 0)],
        [/pixels, not NaN/, () => dot.get(NaN, 0)],
        [/take 4 bytes, not 3/, () => Mask.fromBytes([1, 1, 1], 2, 2)],
        [/width must be a whole number from 0 to 32767/, () => Mask.box(40000, 1)],
        [/area's x/, () => Mask.fromImageData(image, { area: { ...dot.bounds, x: 1 } })],
        [/use flipX/, () => dot.posed({ scale: { x: -1, y: 1 } })],
        [/limits/, () => dot.posed({ scale: 1e6 }).build()],
        [/no tile 1 in/, () => TileMap.fromTiles(4, 4, [dot], [[1]])],
        [/row 1 is not/, () => TileMap.fromTiles(4, 4, [dot], [[0], [0, 0]])],
        [/must fit/, () => TileMap.fromTiles(4, 4, [Mask.box(5, 1)], [[0]])],
        [/one-way.*not "oneway"/, () => move([{ shape: dot, role: wrong("oneway") }], dot, origin, origin)],
        [/expected an array/, () => findHits(wrong(new Set([{ mask: dot, x: 0, y: 0 }])))],
        [/game.hitmask has no sheet "bat"/, () => file.sheet("bat")],
        [/"hero" has no frame 99/, () => new Character(file.sheet("hero"), { frame: 99 }).bounds()],
        [/bytes of a file, not "game.hitmask"/, () => new MaskFile(wrong("game.hitmask"))],
    ];
    for (const [words, call] of cases) {
        assert.throws(call, words);
    }
});

await test("bad files are named, however often they come", () => {
    const refusal = new FormatError("a.png: the file is not a .hitmask file");
    assert.throws(() => new MaskFile(new ArrayBuffer(0), "a.png"), refusal);
    // An exception that left something on the module's stack would soon fill it.
    for (let round = 0; round < 20000; ++round) {
        assert.throws(() => new MaskFile(sample.subarray(0, 20), "b"), { message: /^b: the file is damaged/ });
    }
    assert.equal(new MaskFile(sample).sheets.length, 3);
});

await test("what is freed says so, and copies stay", () => {
    const file = new MaskFile(readFileSync("answers/höhle.hitmask"));
    const [sheet, mask, layer, own] = [file.sheet(), file.sheet().mask(0), file.map().layer(), Mask.box(2, 2)];
    const [copy, pose, area] = [layer.copy(), mask.posed({}), { x: -50, y: -50, width: 99, height: 99 }];
    const pixels = layer.mask(area).toBytes();
    mask.free();
    assert.equal(mask.overlapArea(mask, 0, 0), mask.count);
    for (const each of [file, file, own, own]) {
        each.free();
    }
    const uses = [
        () => sheet.mask(0), () => mask.get(0, 0), () => layer.get(0, 0), () => dot.overlaps(pose, 0, 0),
        () => own.toBytes(), () => new Character(sheet).corner, () => file.map().layer(),
    ];
    for (const use of uses) {
        assert.throws(use, /has been freed/);
    }
    assert.ok(new MaskFile(sample));
    assert.deepEqual(copy.mask(area).toBytes(), pixels);
});

await test("the collector frees what is dropped, and nothing else", async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc") as () => void;
    const kept = new MaskFile(sample).sheet("hero").mask(0);
    const [pixels, ground] = [kept.toBytes(), TileMap.fromTiles(1, 1, [], [])];
    const large = { x: 0, y: 0, width: 8000, height: 8000 };
    const before = process.memoryUsage().rss;
    for (let round = 0; round < 40; ++round) {
        assert.equal(ground.mask(large).count, 0);
        collect();
        await setImmediate();
    }
    assert.ok(process.memoryUsage().rss - before < (20 * large.width * large.height) / 8);
    assert.deepEqual(kept.toBytes(), pixels);
    assert.equal(new MaskFile(sample).sheet("hero").mask(0).overlapArea(kept, 0, 0), kept.count);
});

await test("the manual's page prints what it says", () => {
    const promised = readFileSync("manual.js", "utf8").match(/(?<=console\.log\(.*\); \/\/ ).*/g) ?? [];
    assert.ok(promised.length > 4);
    assert.deepEqual(execFileSync(process.execPath, ["manual.js"], { encoding: "utf8" }).trim().split("\n"), promised);
});
