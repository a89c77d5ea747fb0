#!/usr/bin/env bash
# Installs this system's packages from dist/ and runs their command lines. It is for a build machine that is
# thrown away afterwards, and leaves them installed.
. "$(dirname "$0")/expect.sh"

unpacked=$(mktemp -d)
case $(uname -s) in
Linux)
	as_root apt-get update -qq
	as_root apt-get install -y -qq "$deb"
	tar -C "$unpacked" -xzf "$tarball"
	programs=(pavise "$unpacked/$release/pavise")
	;;
Darwin)
	retry hdiutil attach -nobrowse -readonly -mountpoint "$unpacked" "$dmg"
	cp -R "$unpacked/Pavise.app" /Applications
	retry hdiutil detach "$unpacked"
	codesign --verify --strict /Applications/Pavise.app
	programs=(/Applications/Pavise.app/Contents/MacOS/pavise)
	;;
*)
	MSYS_NO_PATHCONV=1 "$installer" /S # Git's shell would take the switch for a path
	unzip -q "$portable_zip" -d "$unpacked"
	programs=("$(cygpath "$LOCALAPPDATA")"/Programs/Pavise/pavise.{exe,com} "$unpacked/$release"/pavise.{exe,com})
	;;
esac

for program in "${programs[@]}"; do
	expect "$program is version $version" prints "pavise $version" "$program" --version
	expect "$program answers" prints "$answer" "$program" "${question[@]}"
	expect "$program refuses nonsense" fails "$program" nonsense
done
