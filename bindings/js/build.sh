#!/usr/bin/env bash
# Builds the npm package into dist/.
#
#     build.sh [--quick] [MODULE...]
#
# --quick hardly optimises, for trying a change. After a first whole build, name the modules to
# build again: generator, ice, traffic, wire, files, player or studio.
set -euo pipefail
cd "$(dirname "$0")"

quick=
if [ "${1:-}" = --quick ]; then quick=web-quick && shift; fi
[ $# -gt 0 ] || set -- generator ice traffic wire files player studio

version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "This needs wasm-bindgen $version: cargo install wasm-bindgen-cli --version $version" >&2
    exit 2
fi
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
mkdir -p dist
cp ../../LICENSE-* dist/
node types.js >lib/types.ts
mkdir -p lib/studio
node types.js studio >lib/studio/types.ts

for module; do
    # Where in lib/ the module's glue goes, and how it is built.
    glue=$module/wasm profile=web-generator options=(--experimental-reset-state-function --omit-default-module-path)
    case $module in
    generator) glue=game/wasm ;;
    files) profile=web-player ;;
    player) glue=screen profile=web-player options=() ;;
    esac
    profile=${quick:-$profile} tuning=()
    [ "$profile" != web-generator ] || tuning=(--config searches.toml)
    cargo build --locked --package blockade-js --profile "$profile" "${tuning[@]}" \
        --target wasm32-unknown-unknown --no-default-features --features "$module"
    wasm-bindgen --target web --remove-name-section --remove-producers-section "${options[@]}" \
        --out-dir "$out" --out-name "$module" \
        "${CARGO_TARGET_DIR:-../../target}/wasm32-unknown-unknown/$profile/blockade_js.wasm"

    level=Level
    case $module in ice | traffic | wire) level=Tagged${module^}Level ;; esac
    case $module in
    player) echo 'import type { Level, Pack } from "./types.js"; export type * from "./types.js";' ;;
    studio) ;;
    *) echo "export type OwnLevel = import(\"../types.js\").$level;" ;;
    esac >>"$out/$module.d.ts"
    install -D -m 644 "$out/$module.d.ts" "lib/$glue.d.ts"
    install -D -m 644 "$out/$module.d.ts" "dist/$glue.d.ts"
    cp "$out/$module.js" "dist/$glue.js"
    cp "$out/${module}_bg.wasm" dist/
done

for family in ice traffic wire; do
    for file in codes generator index module session; do
        sed "s/generator_bg/${family}_bg/" "lib/game/$file.ts" >"lib/$family/$file.ts"
    done
done
node_modules/.bin/tsc
# Comments would be half of what a page downloads of the scripts. The type declarations keep them.
node_modules/.bin/esbuild 'dist/**/*.js' --minify-whitespace --outdir=dist --allow-overwrite --log-level=error
