#!/usr/bin/env bash
# Builds the JavaScript package and copies it into site/pkg, which makes site/ a whole website.
# Then makes site/pkg/playable.html, which `blockade show --playable` fills with a pack.
# It takes the options of bindings/js/build.sh.
set -euo pipefail
cd "$(dirname "$0")"

../../bindings/js/build.sh "$@"
rm -rf site/pkg
cp -r ../../bindings/js/dist site/pkg
cp ../../blockade-gen/src/draw/pages/html/{theme.css,motion.js} site/pkg/
[ -d node_modules ] || npm ci --no-audit --no-fund
node template.js
echo "Built. To play: python3 -m http.server --bind localhost --directory $PWD/site"
