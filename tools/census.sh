#!/usr/bin/env bash
# Remakes web/census.json, which must be done whenever the physics number is raised.
# Usage: tools/census.sh [UNIVERSES_OF_SIDE_64 [UNIVERSES_OF_SIDE_256]]
set -euo pipefail
cd "$(dirname "$0")/.."

small=${1:-20000}
large=${2:-2000}
# Rarer species would swell the file that the page loads, with counts that are mostly chance.
min_count=5

./run build native
nullwell=build/native/nullwell
# Named after the program, so that a stopped run carries on, but never from another build's records.
surveys=build/census/$(cksum <$nullwell | cut -d ' ' -f 1)-$small-$large
mkdir -p "$surveys"

$nullwell survey --seeds "1..$small" --side 64 --out "$surveys/64.jsonl"
$nullwell survey --seeds "1..$large" --side 256 --out "$surveys/256.jsonl"
$nullwell census --json --min-count $min_count "$surveys"/*.jsonl >"$surveys/census.json"
mv "$surveys/census.json" web/census.json
./run with biome format --write web/census.json
