# shellcheck shell=bash
# The steps that all three systems' packages share, and a folder to stage them in.
. "$(dirname "${BASH_SOURCE[0]}")/release.sh"
: "${TAGS:?is set by the Makefile; run this through make}"

mkdir -p "$dist"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Without this, a missing C compiler gives errors from deep inside Fyne.
export CGO_ENABLED=1
# Git refuses to describe a checkout that another user owns, as in a build container, and any go command may ask it to.
GOFLAGS="$(go env GOFLAGS) -buildvcs=false"
export GOFLAGS

# build OUTPUT PACKAGE [LINKER_FLAGS]
build() { go build -tags "$TAGS" -trimpath -ldflags "-s -w ${3:-}" -o "$1" "$2"; }

# fill TEMPLATE prints it with the release's details in place of its @NAMES@.
fill() { sed "s|@VERSION@|$version|g; s|@VERSION_COMMAS@|${version//./,}|g; s|@ID@|$app_id|g; s|@SUMMARY@|$summary|g" "$1"; }

# notices prints the licences of the code and fonts that go into the build for $GOOS.
notices() {
	local module folder
	echo "Pavise includes the following software, under these terms."
	licences "Go" "$(go env GOROOT)" 1
	go list -deps -tags "$TAGS" -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' . |
		LC_ALL=C sort -u | while read -r module folder; do licences "$module" "$folder" 20; done
}

# licences TITLE FOLDER DEPTH
licences() (
	cd "$2"
	find . -maxdepth "$3" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
		! -name '*.go' ! -path '*/testdata/*' ! -path '*/cmd/*' | LC_ALL=C sort | while read -r file; do
		printf '\n\n==== %s: %s ====\n\n' "$1" "${file#./}"
		cat "$file"
	done
)
