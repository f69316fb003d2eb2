#!/bin/bash
# Usage: fetch-rust-source.sh RUST_VERSION FOLDER
# Makes FOLDER hold the standard library's source, laid out as in a toolchain.
set -euo pipefail
version=$1 folder=$2

mkdir -p "$(dirname "$folder")"
rm -rf "$folder"
if command -v rustup >/dev/null && rustup component add rust-src; then
    ln -s "$(rustc --print sysroot)" "$folder"
    rustup target add {aarch64,i686}-unknown-linux-gnu || echo "Cross tests will build their own library."
elif command -v micromamba >/dev/null; then
    micromamba create -y -p "$folder" -c conda-forge --no-deps "rust-src=$version"
else
    echo "Cannot get rust-src $version: it takes rustup or micromamba." >&2
    exit 1
fi
