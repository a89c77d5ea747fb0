#!/usr/bin/env bash
# Builds the portable zip and the installer, on Linux or under MSYS2.
. "$(dirname "$0")/../stage.sh"

cross=x86_64-w64-mingw32-
has "${cross}windres" || cross=
export GOOS=windows GOARCH=amd64 CC=${cross}gcc

cp "$packaging/windows/icon.ico" "$stage"
for template in pavise.rc installer.nsi; do fill "$packaging/windows/$template" >"$stage/$template"; done
(cd "$stage" && "${cross}windres" pavise.rc resources.o)

# The linker is handed the icon and version, so that no .syso file lands among the sources.
resources=$stage/resources.o
if has cygpath; then resources=$(cygpath -m "$resources"); fi
files=$stage/$release
build "$files/pavise.exe" . "-H windowsgui -linkmode external -extldflags \"'$resources'\""
build "$files/pavise.com" ./assets/packaging/windows/launcher
notices >"$files/THIRD-PARTY.txt"

(cd "$stage" && zip -qr9 portable.zip "$release" && makensis -V2 -WX installer.nsi)
mv "$stage/portable.zip" "$portable_zip"
mv "$stage/installer.exe" "$installer"
"$packaging/checksums.sh"
