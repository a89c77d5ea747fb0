#!/usr/bin/env bash
# Installs the Windows build under Wine, uses it and uninstalls it, then tries the zip.
. "$(dirname "$0")/user.sh"
. "$packaging/verify/wine.sh"

user+=("${wine_settings[@]}")
wine() { "${user[@]}" timeout 300 wine "$@"; }
clean_up() {
	"${user[@]}" wineserver -k
	"${user[@]}" wineserver -w
}
exits() {
	"${@:2}" >/dev/null 2>&1
	[ $? = "$1" ]
}
# in_terminal LINE types a line at cmd.exe, on a terminal.
in_terminal() { "${user[@]}" timeout 60 script -qec "wine cmd /c '$1'" /dev/null </dev/null | sed 's/\x1b\[1\?C/ /g'; }
has_no_console() { x86_64-w64-mingw32-objdump -p "$1" | grep -F '(Windows GUI)' >/dev/null; }
has_version() { prints "ProductVersion"$'\n'"$version" x86_64-w64-mingw32-strings -el "$1"; }
dismiss_alert() {
	local alert
	alert=$(xdotool search --onlyvisible --name '^Pavise cannot start$') || return
	xdotool windowactivate --sync "$alert" sleep 1
	import -window "$alert" "$pictures/windows-alert.png"
	xdotool key Return
}

wine wineboot --init 2>/dev/null
drive=$home/.wine/drive_c
complete_wine "$home/.wine"
x86_64-w64-mingw32-gcc -o "$drive/windows/detach.exe" "$packaging/verify/detach.c"

profile=$drive/users/$("${user[@]}" id -un)
program=$profile/AppData/Local/Programs/Pavise
data=$profile/AppData/Roaming/Pavise
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Pavise.lnk"
listing=(reg query "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\$app_id" /v DisplayVersion)
setup=$scratch/installer.exe
cp "$installer" "$setup"
user+=(WINEPATH="$(wine winepath -w "$program")")

expect "the installer runs" wine "$setup" /S
expect "it is in the Start menu" test -s "$shortcut"
expect "it is listed as version $version" prints "$version" wine "${listing[@]}"
expect "pavise.exe carries that version" has_version "$program/pavise.exe"
expect "pavise.exe opens no console" has_no_console "$program/pavise.exe"
for name in pavise.exe pavise.com; do
	expect "$name prints to a pipe" prints "$answer" wine "$program/$name" "${question[@]}"
	expect "$name reads from a pipe" prints "$answer" wine "$program/$name" calc - < <(echo "${question[@]:1}")
	expect "$name prints to a terminal" prints "$answer" in_terminal "$name ${question[*]}"
	expect "$name fails with status 2" exits 2 wine "$program/$name" nonsense
done
expect "pavise.exe finds the terminal by itself" prints "$answer" in_terminal "detach.exe pavise.exe ${question[*]}"

use_old_data wine "$program/pavise.exe"
rm -r "$data"

open_window wine "$program/pavise.exe"
expect "a hit is resolved and saved" resolve_hit
picture_tabs windows
expect "the installer refuses while Pavise is open" exits 2 wine "$setup" /S
expect "it closes quietly" close_window
expect "a table is imported" keep_data wine "$program/pavise.exe"

# A page is opened by copying it, so that Wine needs no browser.
wine reg add 'HKCR\htmlfile\shell\open\command' /ve /d 'cmd /c copy "%1" C:\opened.html' /f >/dev/null
wine reg add 'HKCR\.html' /ve /d htmlfile /f >/dev/null
cp -a "$data" "$drive/Zoë's données"
open_window env PAVISE_HOME="C:\Zoë's données" wine "$program/pavise.exe"
xdotool key ctrl+p
expect "the card opens from a folder with spaces and accents" soon test -s "$drive/opened.html"
sleep 3 # until the copy's console window has gone
xdotool windowactivate --sync "$window"
expect "it closes quietly from there" close_window

"${user[@]}" MESA_GL_VERSION_OVERRIDE=1.4 wine "$program/pavise.exe" 2>/dev/null &
expect "without OpenGL 2.1 there is a message box" soon dismiss_alert
expect "and then a failing status" exits 2 wait $!

echo "another version" >"$program/pavise.exe"
expect "it installs over another version" wine "$setup" /S
expect "that version is replaced" prints "pavise $version" wine "$program/pavise.exe" --version
expect "upgrading keeps the data" intact
expect "the uninstaller runs" wine "$program/uninstall.exe" /S
expect "the listing is gone" soon exits 1 wine "${listing[@]}" # the uninstaller goes on in a copy of itself
expect "the program and its shortcut are gone" test ! -e "$program" -a ! -e "$shortcut"
expect "uninstalling keeps the data" intact

unzip -q "$portable_zip" -d "$scratch"
open_window wine "$scratch/$release/pavise.exe"
expect "the zip opens and closes quietly" close_window
