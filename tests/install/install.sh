#!/bin/bash
# `make install` gives what C programs and people need.

source tests/install/common.sh
export PROFILE=dev

prefix="$scratch/my prefix"
make -s install DESTDIR="$scratch/stage" PREFIX="$prefix"
test ! -e "$prefix"
mv "$scratch/stage$prefix" "$prefix"
test -z "$(find "$scratch/stage" ! -type d)"
use_prefix "$prefix"

# The manual's commands, with another home but the same Rust.
export CARGO_HOME=${CARGO_HOME:-$HOME/.cargo} RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup}
sed -n '/^```sh/,/^```$/{/```/!p}' docs/c.md | HOME=$scratch MAKEFLAGS=-s bash -e
LD_LIBRARY_PATH=$scratch/.local/lib plays_the_duel "$scratch/duel"
