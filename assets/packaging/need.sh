#!/usr/bin/env bash
# Installs what the named jobs need, if it is missing: need.sh go graphics display
set -euo pipefail
. "$(dirname "$0")/system.sh"

# install takes the packages' names for apt, dnf and pacman.
install() {
	echo "Installing: $1"
	# shellcheck disable=SC2086 # each argument is a list
	if has apt-get; then
		as_root apt-get update -qq
		as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $1
	elif has dnf; then
		as_root dnf install -y $2
	elif has pacman; then
		as_root pacman -S --needed --noconfirm $3
	else
		die "Install your system's equivalents of these Debian packages, then try again: $1"
	fi
}

has_headers() {
	printf '#include <%s>\n' GL/glx.h X11/Xcursor/Xcursor.h X11/extensions/{Xrandr,Xinerama,XInput2,xf86vmode}.h xkbcommon/xkbcommon.h |
		gcc -fsyntax-only -x c - 2>/dev/null
}

for job in "$@"; do
	case "$(uname -s) $job" in
	*" go")
		has go || die "Pavise is built with Go: install it from https://go.dev/dl and try again."
		;;
	"Linux graphics")
		has_headers || install "gcc libc6-dev libgl1-mesa-dev libgl1-mesa-dri xorg-dev libxkbcommon-dev" \
			"gcc mesa-libGL-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel libxkbcommon-devel" \
			"gcc mesa libxcursor libxrandr libxinerama libxi libxxf86vm libxkbcommon"
		;;
	"Linux display")
		has Xvfb xdotool openbox setxkbmap || install "xvfb xdotool openbox x11-xkb-utils libgl1-mesa-dri" \
			"xorg-x11-server-Xvfb xdotool openbox setxkbmap mesa-dri-drivers" "xorg-server-xvfb xdotool openbox xorg-setxkbmap mesa"
		;;
	"Linux linux-packages")
		if has apt-get && ! has dpkg-shlibdeps; then install "dpkg-dev"; fi
		;;
	"Linux windows-packages")
		has x86_64-w64-mingw32-{gcc,windres} makensis zip || install "gcc-mingw-w64-x86-64-win32 nsis zip" \
			"mingw64-gcc mingw64-nsis zip" "mingw-w64-gcc nsis zip"
		;;
	MINGW*" windows-packages") # MSYS2, whose NSIS has the 64-bit installer that the official one lacks
		has gcc windres makensis zip || pacman -S --needed --noconfirm "$MINGW_PACKAGE_PREFIX"-{gcc,nsis} zip
		;;
	"Linux verify")
		has import desktop-file-validate unzip script lintian || install "imagemagick desktop-file-utils unzip bsdutils lintian" \
			"ImageMagick desktop-file-utils unzip util-linux-script" "imagemagick desktop-file-utils unzip util-linux"
		;;
	"Linux wine")
		has wine wineserver || install "wine wine64" "wine" "wine"
		;;
	*" shellcheck")
		has shellcheck || install "shellcheck" "ShellCheck" "shellcheck"
		;;
	"Darwin graphics")
		xcode-select -p >/dev/null || { xcode-select --install; exit 1; }
		;;
	esac
done
