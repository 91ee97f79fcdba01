#!/usr/bin/env bash
# Builds the WebAssembly modules and their bindings into site/pkg, which makes site/ a whole website.
set -euo pipefail
cd "$(dirname "$0")"

version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "This needs wasm-bindgen $version: cargo install wasm-bindgen-cli --version $version" >&2
    exit 2
fi

[ -d node_modules ] || npm ci --no-audit --no-fund
types=$(node types.js)

# Takes the module's name, its profile, then options for cargo.
build() {
    cargo build --locked --package blockade-web --profile "$2" \
        --target wasm32-unknown-unknown --no-default-features --features "$1" "${@:3}"
    wasm-bindgen --target web --remove-name-section --out-dir site/pkg --out-name "$1" \
        "${CARGO_TARGET_DIR:-../../target}/wasm32-unknown-unknown/$2/blockade_web.wasm"
    echo "$types" >>"site/pkg/$1.d.ts"
}

build player web-player
build files web-player
# Less inlining and unrolling makes the searches smaller, and hardly slower.
build generator web-generator --config 'target.wasm32-unknown-unknown.rustflags = ["-Ctarget-feature=+simd128",
    "-Cllvm-args=-inline-threshold=35", "-Cllvm-args=-unroll-threshold=40"]'
cp ../../blockade-gen/src/draw/pages/html/{theme.css,motion.js} site/pkg/
echo "Built. To play: python3 -m http.server --bind localhost --directory $PWD/site"
