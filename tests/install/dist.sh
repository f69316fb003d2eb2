#!/bin/bash
# The archives work wherever they are unpacked. Takes the one for Linux and the one for Windows.

source tests/install/common.sh

tar -C "$scratch" -xf "$1"
use_prefix "$scratch/$(basename "$1" .tar.gz)"

unzip -q -d "$scratch" "$2"
cd "$scratch/$(basename "$2" .zip)"
i686-w64-mingw32-gcc -Iinclude bindings/c/duel.c -Lwin32 -lthinker -o win32/duel.exe
x86_64-w64-mingw32-gcc -Iinclude bindings/c/duel.c -Lwin64 -lthinker -o win64/duel.exe
cmp win32/thinker.dll "$checkout/dist/win32/thinker.dll"
cmp win64/thinker.dll "$checkout/dist/win64/thinker.dll"
test -f bindings/delphi/ThinkerEngine.pas
