#!/usr/bin/env bash
# Installs the .deb on this machine, uses it and removes it, then opens the tarball.
. "$(dirname "$0")/user.sh"

installed() { dpkg-query -W -f '${db:Status-Status}' pavise 2>/dev/null | grep -qx installed; }
apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends "$@" >/dev/null; }
checksums_match() (cd "$dist" && sha256sum --quiet -c SHA256SUMS)
# The maintainer's address and Pavise's own licence are not yet given.
lintian_agrees() { lintian --fail-on error --suppress-tags malformed-contact,no-copyright-file "$deb"; }
entry=/usr/share/applications/$app_id.desktop

has apt-get || die "The .deb can be tried only on Debian and its kin."
! installed || die "Pavise is installed here, and this would remove it. Remove it first, or use another machine."
clean_up() { ! installed || apt_get purge pavise; }

expect "the checksums match" checksums_match
expect "lintian finds no error" lintian_agrees
cp "$deb" "$scratch/pavise.deb"
expect "the .deb installs" apt_get install "$scratch/pavise.deb"
expect "its desktop entry is valid" desktop-file-validate "$entry"
expect "its icon is in place" test -s "/usr/share/icons/hicolor/256x256/apps/$app_id.png"
expect "it is version $version" prints "pavise $version" "${user[@]}" pavise --version
expect "its command line answers" prints "$answer" "${user[@]}" pavise "${question[@]}"

use_old_data pavise
rm -r "$data"

open_window "$(sed -n 's/^Exec=//p' "$entry")"
expect "its window belongs to the desktop entry" prints "$window" xdotool search --class "^$(sed -n 's/^StartupWMClass=//p' "$entry")$"
expect "a hit is resolved and saved" resolve_hit
picture_tabs linux
expect "it closes quietly" close_window
expect "a table is imported" keep_data pavise

expect "it reinstalls" apt_get install --reinstall "$scratch/pavise.deb"
expect "reinstalling keeps the data" intact
expect "it is purged" apt_get purge pavise
expect "the program and its entry are gone" test ! -e /usr/bin/pavise -a ! -e "$entry"
expect "purging keeps the data" intact

tar -C "$scratch" -xzf "$tarball"
open_window "$scratch/$release/pavise"
expect "the tarball opens and closes quietly" close_window
