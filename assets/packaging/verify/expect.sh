# shellcheck shell=bash disable=SC2034 # the scripts that source this use its variables
# How a package is checked, on any system.
. "$(dirname "${BASH_SOURCE[0]}")/../release.sh"

answer="HALF: 8 damage"
question=(calc lurasko hit armor=Gambeson damage=17 drive=20)

# expect WHAT COMMAND... reports on one check, and stops the run if it fails.
expect() {
	"${@:2}" || die "FAILED: $1"
	echo "ok: $1"
}

# soon COMMAND... tries for a minute.
soon() {
	local deadline=$((SECONDS + 60))
	until "$@"; do
		((SECONDS < deadline)) || return 1
		sleep 0.2
	done
}

fails() { ! "$@"; }

# prints TEXT COMMAND... passes if the command succeeds and TEXT is in what it wrote to a pipe.
prints() {
	local output
	output=$("${@:2}") && [[ $output == *"$1"* ]] && return
	echo "$output" >&2
	return 1
}
