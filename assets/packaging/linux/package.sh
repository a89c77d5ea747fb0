#!/usr/bin/env bash
# Builds the portable tarball and the .deb.
. "$(dirname "$0")/../stage.sh"

# GLFW opens these while it runs, and OpenGL its drivers, so dpkg-shlibdeps cannot see them.
loaded="libgl1-mesa-dri, libx11-xcb1, libxcursor1, libxi6, libxinerama1, libxrandr2, libxrender1, libxxf86vm1"

make_deb() {
	local root=$stage/debian/pavise linked
	install -D -t "$root/usr/bin" "$files/pavise"
	install -D -m 644 -t "$root/usr/share/applications" "$files/$app_id.desktop"
	install -D -m 644 -t "$root/usr/share/icons/hicolor/256x256/apps" "$files/$app_id.png"
	install -D -m 644 assets/icons/icon.svg "$root/usr/share/icons/hicolor/scalable/apps/$app_id.svg"
	install -D -m 644 -t "$root/usr/share/doc/pavise" "$files/THIRD-PARTY.txt"

	gzip -9n <docs/changelog.md >"$root/usr/share/doc/pavise/changelog.gz"

	mkdir "$root/DEBIAN"
	touch "$stage/debian/control" # dpkg-shlibdeps runs only in a source package
	linked=$(cd "$stage" && dpkg-shlibdeps -O "$root/usr/bin/pavise")
	{
		fill "$packaging/linux/control"
		echo "Architecture: $(dpkg --print-architecture)"
		echo "Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f1)"
		echo "Depends: ${linked#*=}, $loaded"
	} >"$root/DEBIAN/control"
	(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
	dpkg-deb --root-owner-group -Zxz --build "$root" "$deb"
}

files=$stage/$release
build "$files/pavise" .
notices >"$files/THIRD-PARTY.txt"
fill "$packaging/linux/pavise.desktop" >"$files/$app_id.desktop"
cp "$icon" "$files/$app_id.png"
tar -C "$stage" --owner=0 --group=0 --numeric-owner -czf "$tarball" "$release"

if has apt-get; then
	make_deb
else
	echo "No .deb was built: only Debian and its kin can work out the dependencies." >&2
fi
"$packaging/checksums.sh"
