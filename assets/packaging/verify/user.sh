# shellcheck shell=bash disable=SC2034 # the scripts that source this use its variables
# An ordinary user with a new home and a display of their own, and what they do with Pavise.
. "$(dirname "${BASH_SOURCE[0]}")/expect.sh"

pictures=$dist/verify
scratch=$(mktemp -d)
home=$scratch/home
mkdir -p "$pictures" "$home"
chmod 755 "$scratch"

# clean_up is for the sourcing script to replace.
clean_up() { :; }
finish() {
	set +e
	clean_up
	jobs -p | xargs -r kill 2>/dev/null
	wait
	rm -rf "$scratch"
}
trap finish EXIT

Xvfb -displayfd 1 -noreset -screen 0 1366x768x24 >"$scratch/display" 2>/dev/null &
soon test -s "$scratch/display" || die "Xvfb did not start."
DISPLAY=:$(<"$scratch/display")
export DISPLAY
HOME=$scratch openbox --sm-disable --startup "touch $scratch/managed" >/dev/null 2>&1 &
soon test -e "$scratch/managed" || die "The window manager did not start."

# user runs a command as that user. It is an array so that $! is the command's own process.
user=(env -i -C "$home" HOME="$home" PATH=/usr/bin:/bin LANG=C.UTF-8 LANGUAGE=en_US DISPLAY="$DISPLAY")
if [ "$(id -u)" = 0 ]; then
	chown nobody "$home"
	user=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "${user[@]}")
fi

# data is where the user's files should land.
data=$home/.config/Pavise

saved() { grep -qsF "$1" "$data"/campaigns/*.json; }
fingerprint() { (cd "$data" && sha256sum campaigns/*.json tables/*.json); }
intact() { [ "$(fingerprint)" = "$kept" ]; }

# A window takes no keys until it has drawn, and until then it has a colour or two.
drawn() {
	window=$(xdotool search --onlyvisible --name '^Pavise$') &&
		(($(import -window "$window" -format %k info:) > 50))
}

# open_window COMMAND...
open_window() {
	"${user[@]}" "$@" 2>"$scratch/complaints" &
	app=$!
	soon drawn || die "FAILED: no window was drawn: $(<"$scratch/complaints")"
	xdotool windowactivate --sync "$window"
}

enter() {
	xdotool type "$1"
	xdotool key Return
}

resolve_hit() {
	xdotool key ctrl+n
	enter Mira
	soon saved '"Mira"' || return
	enter "mira 17 7"
	soon saved "Mira: $answer"
}

# picture_tabs NAME leaves a picture of each tab to look at.
picture_tabs() {
	local tab
	for tab in {1..7}; do
		xdotool key "ctrl+$tab"
		sleep 1
		import -window "$window" "$pictures/$1-$tab.png"
	done
	echo "look at: dist/verify/$1-*.png"
}

# close_window passes if Pavise quits well and Fyne had nothing to say, of threads or anything else.
close_window() {
	xdotool key ctrl+q
	soon fails kill -0 "$app" 2>/dev/null && wait "$app" && fails grep -iE 'Fyne error|thread' "$scratch/complaints"
}

# keep_data COMMAND... has that Pavise import a table, and notes the user's files for intact.
keep_data() {
	cp testdata/imports/markdown-shields.md "$home/shields.md"
	"${user[@]}" "$@" import lurasko shields shields.md >/dev/null && kept=$(fingerprint)
}

# use_old_data COMMAND... gives that Pavise a data folder that 1.0.0 made, and plays on in it.
use_old_data() {
	rm -rf "$data"
	cp -R testdata/data-folder/v1 "$scratch/old"
	"${user[@]}" mkdir -p "$(dirname "$data")"
	"${user[@]}" cp -R "$scratch/old" "$data"
	expect "rows imported into 1.0.0 are still there" prints "Horn" "${user[@]}" "$@" export lurasko materials
	open_window "$@"
	xdotool key ctrl+l
	enter "sefa 9 90 core"
	expect "1.0.0's campaign is reopened and played on" soon saved "Sefa: FULL: 9 damage"
	expect "its log is kept" saved "Mira: FULL: 5 damage"
	expect "it closes quietly after the upgrade" close_window
	expect "no campaign was added or lost" test "$(ls "$data/campaigns")" = "$(ls "$scratch/old/campaigns")"
	expect "1.0.0's settings are kept" grep -qF '"theme": "dark"' "$data/settings.json"
}
