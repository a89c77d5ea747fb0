# shellcheck shell=bash disable=SC2034 # the scripts that source this use its variables
# Where the project is, what FyneApp.toml says of it, and what its packages are called.
set -euo pipefail
umask 022

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
. "$packaging/system.sh"
cd "$packaging/../.."
dist=$PWD/dist

detail() { sed -n "s/^[[:space:]]*$1[[:space:]]*=[[:space:]]*\"\(.*\)\".*/\1/p" FyneApp.toml; }
version=$(detail Version)
app_id=$(detail ID)
icon=$(detail Icon)
summary="Armor and shield calculator for tabletop games"

# Windows and macOS take nothing else.
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || die "FyneApp.toml: the version must be three numbers, such as 1.2.0, not \"$version\"."

release=pavise-$version
cpu=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
deb=$dist/$release-linux-$cpu.deb
tarball=$dist/$release-linux-$cpu.tar.gz
installer=$dist/$release-windows-amd64-setup.exe
portable_zip=$dist/$release-windows-amd64.zip
dmg=$dist/$release-macos-universal.dmg
