#!/usr/bin/env bash
# Installs the last commit as a Go user would, with none of the Makefile's tags, and uses it.
. "$(dirname "$0")/user.sh"

expect "it clones" git clone -q "file://$PWD" "$scratch/clone"
expect "go install builds it" env -C "$scratch/clone" GOBIN="$scratch/bin" go install .
expect "its command line answers" prints "$answer" "${user[@]}" "$scratch/bin/pavise" "${question[@]}"
open_window "$scratch/bin/pavise"
expect "a hit is resolved and saved" resolve_hit
expect "it closes with no warning from Fyne" close_window
