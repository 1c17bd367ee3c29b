// Puts the example, the sample's level and its masks into build/example. With --serve it serves them too.
// HITMASK names the command line if that is not on the path, and HITMASK_SAMPLE the sample's folder.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";

import { context } from "esbuild";

const sample = process.env.HITMASK_SAMPLE ?? "../../resources/sample";
const program = process.env.HITMASK ?? "hitmask";
const folder = "build/example";

mkdirSync(folder, { recursive: true });
try {
    execFileSync(program, ["export", `${sample}/level.hmproj`, "-o", `${folder}/level.hitmask`], { stdio: "inherit" });
} catch {
    console.error(`${program} failed or is missing. Set HITMASK to the path of Hitmask's command line.`);
    process.exit(1);
}
for (const name of ["level.tmx", "level-tiles.png", "hero.png"]) {
    copyFileSync(`${sample}/${name}`, `${folder}/${name}`);
}
copyFileSync("example/index.html", `${folder}/index.html`);

const bundler = await context({ entryPoints: ["example/main.ts"], bundle: true, format: "esm", outdir: folder });
await bundler.rebuild();
if (process.argv.includes("--serve")) {
    const { port } = await bundler.serve({ host: "127.0.0.1", servedir: folder });
    console.log(`Play at http://127.0.0.1:${port}/`);
} else {
    await bundler.dispose();
}
