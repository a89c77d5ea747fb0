#!/usr/bin/env bash
# Writes dist/SHA256SUMS for this version's packages.
. "$(dirname "$0")/release.sh"

cd "$dist" || exit
shasum=(sha256sum)
has sha256sum || shasum=(shasum -a 256)
"${shasum[@]}" "$release"-* >SHA256SUMS
