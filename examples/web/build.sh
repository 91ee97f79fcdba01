#!/bin/sh
# Builds the WebAssembly module and its bindings into site/pkg, which makes site/ a whole website.
# Arguments go to cargo: with --no-default-features the module has the generator and no player.
set -eu
cd "$(dirname "$0")"

version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "This needs wasm-bindgen $version: cargo install wasm-bindgen-cli --version $version" >&2
    exit 2
fi

target=${CARGO_TARGET_DIR:-../../target}
cargo build --locked --package blockade-web --profile web --target wasm32-unknown-unknown "$@"
wasm-bindgen --target web --out-dir site/pkg --out-name blockade \
    "$target/wasm32-unknown-unknown/web/blockade_web.wasm"
cp ../../blockade-gen/src/draw/html/theme.css site/pkg/
echo "Built $PWD/site. To play: python3 -m http.server --directory $PWD/site"
