#!/bin/bash
# The crate packs and builds from its package, and the last commit installs from git.

source tests/install/common.sh

cargo package --quiet --locked --allow-dirty --no-default-features
cargo install --quiet --locked --debug --git "file://$checkout" --root "$scratch" \
    --target-dir target
is_the_command "$scratch/bin/thinker"
