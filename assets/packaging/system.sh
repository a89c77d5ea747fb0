# shellcheck shell=bash
# What every script asks of the system. macOS runs these with bash 3.2.

die() {
	echo "$*" >&2
	exit 1
}

has() {
	local program
	for program in "$@"; do command -v "$program" >/dev/null || return; done
}

# retry COMMAND... is for steps that fail now and then on a busy machine.
retry() {
	local pause
	for pause in 5 15 45; do
		"$@" && return
		echo "Trying again in $pause seconds: $1" >&2
		sleep "$pause"
	done
	"$@"
}

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
