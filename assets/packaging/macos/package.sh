#!/usr/bin/env bash
# Builds a universal Pavise.app in a disk image. It is signed ad hoc, unless given
# the credentials that docs/install.md lists.
. "$(dirname "$0")/../stage.sh"

[ "$(uname -s)" = Darwin ] || die "The macOS package needs Apple's SDK: build it on a Mac."
identity=${MACOS_SIGN_IDENTITY:--}
notary=${APPLE_ID:-}${APPLE_TEAM_ID:-}${APPLE_APP_PASSWORD:-}
if [ -n "$notary" ]; then
	: "${MACOS_SIGN_IDENTITY:?is needed to notarise}" "${APPLE_ID:?}" "${APPLE_TEAM_ID:?}" "${APPLE_APP_PASSWORD:?}"
fi

app=$stage/image/Pavise.app
contents=$app/Contents
mkdir -p "$contents/MacOS" "$contents/Resources" "$stage/icon.iconset"
fill "$packaging/macos/Info.plist" >"$contents/Info.plist"
notices >"$contents/Resources/THIRD-PARTY.txt"

for size in 16 32 128 256; do
	sips -z "$size" "$size" "$icon" --out "$stage/icon.iconset/icon_${size}x$size.png" >/dev/null
done
iconutil -c icns -o "$contents/Resources/icon.icns" "$stage/icon.iconset"

# Left alone, clang builds for the macOS that it runs on and no older.
oldest=-mmacosx-version-min=$(/usr/libexec/PlistBuddy -c 'Print LSMinimumSystemVersion' "$contents/Info.plist")
export CGO_CFLAGS="-O2 $oldest" CGO_LDFLAGS=$oldest
for arch in amd64 arm64; do GOARCH=$arch build "$stage/$arch" .; done
lipo -create -output "$contents/MacOS/pavise" "$stage/amd64" "$stage/arm64"

if [ "$identity" = - ]; then
	codesign --force --sign - "$app"
else
	codesign --force --sign "$identity" --timestamp --options runtime "$app"
fi
codesign --verify --strict "$app"

image=$stage/Pavise.dmg
ln -s /Applications "$stage/image/Applications"
retry hdiutil create -ov -volname Pavise -srcfolder "$stage/image" -fs HFS+ -format UDZO "$image"
[ "$identity" = - ] || codesign --sign "$identity" --timestamp "$image"
if [ -n "$notary" ]; then
	xcrun notarytool submit "$image" --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD" --wait
	retry xcrun stapler staple "$image" # fails if Apple turned it down, which notarytool does not
fi
mv "$image" "$dmg"
"$packaging/checksums.sh"
