#!/usr/bin/env bash
# Draws the pictures of levels in this folder anew, with the `blockade` on the PATH.
set -euo pipefail
images=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for recipe in "$images"/*.ron; do
    blockade generate --recipe "$recipe" | blockade show - --no-solution -o "${recipe%.ron}.svg"
done

# Each picture of the page on games is what the commands above it make.
# shellcheck disable=SC2016 # the backticks are Markdown's
sed -n -e '/^```sh$/,/^```$/{/^```/!p}' \
    -e "s|^!\[.*\](images/\(.*\))$|blockade show pack.ron --no-solution -o '$images/\1'|p" \
    "$images/../games.md" | bash -e
