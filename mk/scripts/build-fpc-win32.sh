#!/bin/bash
# Usage: build-fpc-win32.sh FOLDER
# Debian ships no Free Pascal for Win32. This builds FOLDER/ppcross386 and the run-time library
# FOLDER/units (no forms) from the package fpc-source.
set -euo pipefail
version=$(fpc -iV)
source=/usr/share/fpcsrc/$version
messages=$(dirname "$(realpath "$(fpc -PB)")")/msg/errore.msg
work=$1.part

rm -rf "$1" "$work"
mkdir -p "$work/compiler" "$work/units"
cd "$work"

fpc -v0 -l- -FEcompiler "$source/compiler/utils/msg2inc.pp"
(cd compiler && ./msg2inc "$messages" msg msg >/dev/null)
fpc -v0 -l- -O1 -Sg -di386 -Ficompiler -FUcompiler -o"$PWD/ppcross386" \
    -Fu"$source"/compiler/{,i386,x86,systems} -Fi"$source"/compiler/{,i386,x86} \
    "$source/compiler/pp.pas"

cross() {
    ./ppcross386 -n -v0 -Twin32 -Sg -FUunits \
        -Fi"$source"/rtl/{inc,i386,win,win/wininc,win32,objpas,objpas/sysutils,objpas/classes} \
        -Fu"$source"/rtl/{inc,i386,win,win32,objpas} "$@" | sed '/ Warning: /d'
}
cross -Us "$source/rtl/win32/system.pp"
cross "$source/rtl/objpas/objpas.pp"
cross "$source/rtl/win32/buildrtl.pp"

rm -r compiler
mv "$work" "$1"
