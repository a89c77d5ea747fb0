#!/usr/bin/env bash
# Refuses a release tag that disagrees with FyneApp.toml: check-tag.sh v1.2.0
. "$(dirname "$0")/release.sh"

[ "${1:-}" = "v$version" ] || die "The tag is \"${1:-}\", but FyneApp.toml says $version: tag v$version, or change the version."
