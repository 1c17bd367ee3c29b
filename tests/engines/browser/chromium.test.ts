// The installed package in headless Chromium: the core's answers, the example with real keys, and the manual's scene.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { build, context } from "esbuild";
import type { JSHandle } from "playwright-core";

import type * as Example from "./example/main.js";
import { launch } from "./launch.js";
import type * as Probe from "./probe.js";

const folder = "build/example";
copyFileSync("answers/höhle.hitmask", `${folder}/random.hitmask`);
const server = await context({ entryPoints: ["probe.ts"], bundle: true, format: "esm", outdir: folder });
const { port } = await server.serve({ host: "127.0.0.1", servedir: folder });
const browser = await launch();

const page = await browser.newPage({ viewport: { width: 1240, height: 800 } });
const errors: unknown[] = [];
page.on("pageerror", (error) => errors.push(error));
await page.goto(`http://127.0.0.1:${port}/`);

/** The module that the page has loaded, or a new one. */
function moduleOf<Module>(path: string): Promise<JSHandle<Module>> {
    return page.evaluateHandle<Module>(`import("${path}")`);
}

const example = await moduleOf<typeof Example>("./main.js");
const probe = await moduleOf<typeof Probe>("./probe.js");
await page.waitForFunction(({ game }) => game.scene.getScenes(true).length > 0, example);
// From here on the test is the clock, so that a slow machine plays the same game.
await example.evaluate(({ game }) => {
    game.loop.sleep();
});

const keysOf: Record<string, string[]> = {
    ".": [], u: ["ArrowUp"], r: ["ArrowRight"], J: ["Space"], R: ["ArrowRight", "Space"],
};

/** Starts again, and holds each letter's keys for a tenth of a second, as the C++ platformer's scripts do. */
async function play(script: string, picture: string): Promise<[number, boolean, number]> {
    const scene = await example.evaluateHandle(({ game }) => {
        const restarted = game.scene.getAt<Example.Play>(0);
        restarted.scene.restart();
        game.headlessStep(0, 0);
        return restarted;
    });
    for (const [run, letter = ""] of script.matchAll(/(.)\1*/g)) {
        const keys = keysOf[letter] ?? assert.fail(letter);
        await Promise.all(keys.map((key) => page.keyboard.down(key)));
        await example.evaluate(({ game }, ticks) => {
            for (let tick = 0; tick < ticks; ++tick) {
                game.headlessStep(0, 1000 / 60);
            }
        }, 6 * run.length);
        await Promise.all(keys.map((key) => page.keyboard.up(key)));
    }
    await example.evaluate(({ game }) => {
        game.step(0, 0);
    });
    await page.screenshot({ path: `${process.env.HITMASK_PICTURES ?? "."}/${picture}.png` });
    return scene.evaluate(({ rules }): [number, boolean, number] => [rules.deaths, rules.hasWon, rules.y]);
}

await test("every answer is the library's", async () => {
    const lines = readFileSync("answers/answers.jsonl", "utf8");
    assert.ok((await probe.evaluate((module, text) => module.answerAll("random.hitmask", text), lines)) > 2000);
    await assert.rejects(probe.evaluate((module) => module.answerAll("none.hitmask", "")), /none.hitmask: .* 404/);
});

await test("a canvas's pixels make the mask that the command line made", async () => {
    const [fromCanvas, fromFile] = await probe.evaluate((module) => module.firstFrameTwice());
    assert.ok(fromFile?.includes(1));
    assert.deepEqual(fromCanvas, fromFile);
});

await test("the fox walks up the hill, dies on the spikes, and reaches the flag", async () => {
    // Its feet are then on the level's rows 9 and 3.
    assert.deepEqual(await play("r".repeat(13), "hill"), [0, false, 9 * 16 - 19]);
    assert.deepEqual((await play("r".repeat(32), "spikes")).slice(0, 2), [1, false]);
    assert.deepEqual(await play(process.env.WINNING_SCRIPT ?? "", "flag"), [0, true, 3 * 16 - 19]);
    assert.deepEqual(errors, []);
});

await test("the manual's scene prints what it says", async () => {
    const promised = /(?<=console\.log\(.*\); \/\/ ).*/.exec(readFileSync("manual-scene.ts", "utf8"));
    await build({ entryPoints: ["manual-scene.ts"], bundle: true, format: "esm", outdir: folder });
    const [printed] = await Promise.all([
        // Phaser prints its own name first.
        page.waitForEvent("console", (message) => message.type() === "log" && !message.text().includes("Phaser")),
        moduleOf("./manual-scene.js"),
    ]);
    assert.equal(printed.text(), promised?.[0]);
    assert.deepEqual(errors, []);
});

await Promise.all([browser.close(), server.dispose()]);
