#!/bin/bash
# The crate packs and builds from its package, and the last commit installs from git.

source tests/install/common.sh

# These builds write the same file names as the checkout's own, which cargo would not notice.
export CARGO_TARGET_DIR=$checkout/target/packaged
# They play no whole board, and build four times as fast without optimization.
export CARGO_PROFILE_DEV_OPT_LEVEL=0

cargo package --quiet --locked --allow-dirty
cargo install --quiet --locked --debug --git "file://$checkout" --root "$scratch"
is_the_command "$scratch/bin/thinker"
