#!/usr/bin/env bash
# Runs Go tests built for Windows, under Wine: suite.sh ./...
. "$(dirname "$0")/../release.sh"
. "$packaging/verify/wine.sh"

WINEPREFIX=$(mktemp -d)
export WINEPREFIX LC_ALL=C.UTF-8 "${wine_settings[@]}"
trap 'wineserver -k || true; wineserver -w; rm -rf "$WINEPREFIX"' EXIT

# Wine's own services would otherwise start with a test, and keep its output open after it ends.
wineserver --persistent
wine wineboot --init >/dev/null 2>&1
complete_wine "$WINEPREFIX"

# Wine 8 lacks the newer call with which Go empties a test's folder, so Go is switched to its own older way.
echo 'package windows; func init() { TestDeleteatFallback = true }' >"$WINEPREFIX/wine.go"
overlay=$WINEPREFIX/overlay.json
printf '{"Replace": {"%s": "%s"}}' "$(go env GOROOT)/src/internal/syscall/windows/wine.go" "$WINEPREFIX/wine.go" >"$overlay"

GOOS=windows GOARCH=amd64 CGO_ENABLED=0 go test -tags "ci,${TAGS:?is set by the Makefile}" -overlay "$overlay" -timeout 30m -exec wine "$@"
