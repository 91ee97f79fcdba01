#!/usr/bin/env bash
# Builds the package's WebAssembly modules and their types into wasm/.
#
#     build.sh [--quick] [MODULE...]
#
# --quick hardly optimises, for trying a change. Without a MODULE, all are built.
set -euo pipefail
cd "$(dirname "$0")"

quick=
if [ "${1:-}" = --quick ]; then quick=web-quick && shift; fi
[ $# -gt 0 ] || set -- player files generator

version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "This needs wasm-bindgen $version: cargo install wasm-bindgen-cli --version $version" >&2
    exit 2
fi

[ -d node_modules ] || npm ci --no-audit --no-fund
types=$(node types.js)

for module; do
    profile=${quick:-web-player} options=()
    if [ "$module$quick" = generator ]; then
        # Less inlining and unrolling makes the searches smaller, and hardly slower.
        profile=web-generator options=(--config 'target.wasm32-unknown-unknown.rustflags = [
            "-Ctarget-feature=+simd128", "-Cllvm-args=-inline-threshold=35", "-Cllvm-args=-unroll-threshold=40"]')
    fi
    cargo build --locked --package blockade-js --profile "$profile" \
        --target wasm32-unknown-unknown --no-default-features --features "$module" "${options[@]}"
    wasm-bindgen --target web --remove-name-section --out-dir wasm --out-name "$module" \
        "${CARGO_TARGET_DIR:-../../target}/wasm32-unknown-unknown/$profile/blockade_js.wasm"
    echo "$types" >>"wasm/$module.d.ts"
done
