# shellcheck shell=bash
# Packs the npm package, installs it in the current folder, and compiles this folder's programs and the example
# against it, into `compiled`. It is a game of its own, which borrows only the tools.

# shellcheck source=tests/engines/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

package=$root/core/javascript
command -v chromium >/dev/null || install_packages chromium
CHROMIUM=$(command -v chromium)
export CHROMIUM
install_javascript_tools
PATH=$package/node_modules/.bin:$PATH
(cd "$package" && quietly npm pack --pack-destination "$scratch")

echo '{"type": "module", "private": true}' >package.json
quietly npm install --offline ./hitmask-*.tgz
ln -s "$package"/node_modules/{@types,esbuild,phaser,playwright-core} node_modules
cp -r "$root"/tests/engines/browser/*.ts "$root"/tests/released/2/interface.ts "$package"/{example,scripts} .
manual_code browser.md js >manual.js
manual_code browser.md ts >manual-scene.ts
cat >tsconfig.json <<JSON
{
  "extends": "$package/tsconfig.json",
  "compilerOptions": {"noEmit": false, "outDir": "compiled", "rootDir": "."},
  "include": ["*.ts", "manual.js", "example"]
}
JSON
tsc
