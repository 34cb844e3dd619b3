#!/usr/bin/env bash
# no-new-spills.sh BASE FILE COMMAND...
# Builds the commit BASE and the working tree with COMMAND, prints how the kernels of FILE differ, and fails on a new spill.
set -euo pipefail
base=$1 file=$2
shift 2

old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
git archive "$base" | tar -x -C "$old"
(cd "$old" && "$@" >&2)
"$@" >&2
sass-asm diff "$old/$file" "$file" --up-to added --no-new-spills
