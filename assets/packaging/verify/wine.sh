# shellcheck shell=bash disable=SC2034 # the scripts that source this use its variables
# What Wine needs to run Go programs unattended.

# Wine is kept from offering to download .NET and a browser, and from making menus.
# Its gamepad libraries are left out too: they can crash as GLFW unloads them.
gamepads=$(printf ',xinput%s' 1_{1..4} 9_1_0)
wine_settings=(WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe$gamepads=")

# complete_wine PREFIX adds the one library that older Wines lack.
complete_wine() {
	local random=$1/drive_c/windows/system32/bcryptprimitives.dll
	[ -e "$random" ] || x86_64-w64-mingw32-gcc -shared -o "$random" "assets/packaging/verify/bcryptprimitives.c"
}
