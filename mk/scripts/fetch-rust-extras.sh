#!/bin/bash
# Usage: fetch-rust-extras.sh RUST_VERSION FOLDER
# Makes FOLDER/lib/rustlib hold the standard library's source, from which the Windows targets
# are built, and its build for ARM.
set -euo pipefail
version=$1 folder=$2 arm=aarch64-unknown-linux-gnu

mkdir -p "$(dirname "$folder")"
rm -rf "$folder" "$folder.part"
if rustup component add rust-src "rust-std-$arm" 2>/dev/null; then
    ln -s "$(rustc --print sysroot)" "$folder"
elif command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$folder.part" -c conda-forge --no-deps \
        "rust-src=$version" "rust-std-$arm=$version"
    mv "$folder.part" "$folder"
else
    echo "Cannot get rust-src $version: rustup could not add it, and micromamba is not installed." >&2
    exit 1
fi
