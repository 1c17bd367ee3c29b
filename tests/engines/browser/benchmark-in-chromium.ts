// Runs benchmark.ts in an empty page, and prints what it logs.
import { buildSync } from "esbuild";

import { launch } from "./launch.js";

const bundle = buildSync({ entryPoints: ["benchmark.ts"], bundle: true, write: false }).outputFiles[0];
const browser = await launch();
const page = await browser.newPage();
page.on("console", (message) => {
    console.log(message.text());
});
console.log(`Chromium ${browser.version()}`);
await page.evaluate(bundle?.text ?? "");
await browser.close();
