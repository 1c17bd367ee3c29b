// Compiles the core and the shim with Emscripten, and writes the result into dist as a JavaScript module.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @type {(program: string, ...options: string[]) => void} */
function run(program, ...options) {
    try {
        execFileSync(program, options, { stdio: ["ignore", process.stderr, process.stderr] });
    } catch {
        console.error(`${program} failed or is missing. The build needs Python 3 and Emscripten 4 on the path.`);
        process.exit(1);
    }
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
run("python3", "../single_file.py", "build/single-file");

const features = ["-fwasm-exceptions", "-msimd128"];
const sources = readdirSync("shim").filter((name) => name.endsWith(".cpp")).map((name) => `shim/${name}`);
run("em++", ...features, "-std=c++20", "-O3", "-DNDEBUG", "-Ibuild/single-file", "-r", "-o", "build/hitmask.o",
    "build/single-file/hitmask.cpp", ...sources);

const names = readFileSync("src/exports.ts", "utf8").match(/(?<=^ {4})(hm_\w+|malloc|free)(?=:)/gm) ?? [];
// Above -O1 the link runs Binaryen, and conda-forge's is not the version that its Emscripten expects.
run("em++", ...features, "-O1", "-g0", "--no-entry", "-sSTANDALONE_WASM", "-sALLOW_MEMORY_GROWTH", "-sFILESYSTEM=0",
    "-sAUTO_NATIVE_LIBRARIES=0", "-sSTACK_SIZE=1MB", "-sINITIAL_HEAP=1MB",
    `-sEXPORTED_FUNCTIONS=${names.map((name) => `_${name}`).join()}`, "-o", "build/hitmask.wasm", "build/hitmask.o");

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/binary.js", `export const binary = "${readFileSync("build/hitmask.wasm", "base64")}";\n`);
