#!/bin/bash
# Usage: install-packages.sh PACKAGE...
# Installs the Debian packages that are missing. A name may end in :i386.
set -euo pipefail

missing=()
for package in "$@"; do
    if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null; then
        missing+=("$package")
    fi
done
[ ${#missing[@]} -gt 0 ] || exit 0

root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" = 0 ] || root=(sudo "${root[@]}")

[[ "${missing[*]}" != *:i386* ]] || "${root[@]}" dpkg --add-architecture i386
"${root[@]}" apt-get update -q
"${root[@]}" apt-get install -q -y --no-install-recommends "${missing[@]}"
