#!/usr/bin/env bash
# Builds the WebAssembly modules and their bindings into site/pkg, which makes site/ a whole website.
set -euo pipefail
cd "$(dirname "$0")"

version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "This needs wasm-bindgen $version: cargo install wasm-bindgen-cli --version $version" >&2
    exit 2
fi

target=${CARGO_TARGET_DIR:-../../target}
for module in generator player; do
    cargo build --locked --package blockade-web --profile "web-$module" \
        --target wasm32-unknown-unknown --no-default-features --features "$module"
    wasm-bindgen --target web --remove-name-section --out-dir site/pkg --out-name "$module" \
        "$target/wasm32-unknown-unknown/web-$module/blockade_web.wasm"
done
cp ../../blockade-gen/src/draw/html/theme.css site/pkg/
echo "Built. To play: python3 -m http.server --bind localhost --directory $PWD/site"
