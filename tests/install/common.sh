# What the tests of installing share. They start at the root of the checkout.

set -euo pipefail
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset PKG_CONFIG_PATH LD_LIBRARY_PATH

# Checks that a build of bindings/c/duel.c plays the duel on record.
plays_the_duel() {
    local transcript=$checkout/tests/c/duel.txt
    sed -n 's/.*\[\(.*\)\]/\1/p' "$transcript" | "$@" 7 | tr -d '\r' |
        diff - <(sed -z 's/\[[^]]*\]\n//g' "$transcript")
}

is_the_command() {
    "$1" score 1234 1325 --json | tr -d ' \n' | grep '"black":1,"white":2' >/dev/null
}

# Uses what is installed under a prefix, from outside the checkout.
use_prefix() (
    local prefix=$1
    cd "$(mktemp -d -p "$scratch")"
    cp "$checkout/bindings/c/duel.c" "$checkout/tests/install/CMakeLists.txt" .

    PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs thinker | xargs cc -o duel duel.c
    readelf -d duel | grep 'NEEDED.*\[libthinker\.so\.1\]' >/dev/null
    LD_LIBRARY_PATH=$prefix/lib plays_the_duel ./duel

    cmake -B build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
    cmake --build build >/dev/null
    plays_the_duel build/shared
    plays_the_duel build/static
    test -z "$(readelf -d build/static | grep libthinker)"

    is_the_command "$prefix/bin/thinker"
    grep -q '^\.TH' "$prefix/share/man/man1/thinker.1"
    for file in bash-completion/completions/thinker zsh/site-functions/_thinker \
        fish/vendor_completions.d/thinker.fish; do
        grep -q evaluate "$prefix/share/$file"
    done
)
