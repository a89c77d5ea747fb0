#!/usr/bin/env bash
# Gives codesign a certificate on a build machine that is thrown away afterwards.
# MACOS_CERTIFICATE is a .p12 file in base64, and MACOS_CERTIFICATE_PASSWORD opens it.
set -euo pipefail

folder=$(mktemp -d)
keychain=$folder/signing.keychain-db
password=$(uuidgen)
trap 'rm -f "$folder/certificate.p12"' EXIT

base64 --decode <<<"$MACOS_CERTIFICATE" >"$folder/certificate.p12"
security create-keychain -p "$password" "$keychain"
security set-keychain-settings "$keychain" # no timeout, or it would lock during the build
security unlock-keychain -p "$password" "$keychain"
security import "$folder/certificate.p12" -k "$keychain" -P "$MACOS_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain" login.keychain
