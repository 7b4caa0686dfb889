#!/bin/sh
usage() {
    echo "usage: @NAME@ [--prefix] [--version] [--cflags] [--libs]" >&2
    exit 1
}
[ $# -gt 0 ] || usage
prefix=$(cd "$(dirname "$0")/.." && pwd)
for option; do
    case $option in
    --prefix | --exec-prefix) echo "$prefix" ;;
    --libdir) echo "$prefix/lib" ;;
    --version) echo @VERSION@ ;;
    --ftversion) echo @RELEASE@ ;;
    --cflags | --I_opts) echo "@CFLAGS@" ;;
    --libs | --static-libs | --ldflags) echo -l@LIBRARY@ ;;
    --prefix=* | --exec-prefix=* | --static | --cppflags | --ccopts | --L_opts | --R_opts) ;;
    *) usage ;;
    esac
done
