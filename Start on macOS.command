#!/bin/sh
# Opens the game on a double click.
here=$(dirname "$0")

# Finder's PATH may lack python.org's Python and Homebrew's.
IFS=:
for folder in $PATH /Library/Frameworks/Python.framework/Versions/Current/bin /opt/homebrew/bin /usr/local/bin; do
    # Apple's own is too old, and running it offers to install Xcode's tools.
    [ "$folder" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
    if "$folder/python3" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$folder/python3" "$here/packaging/start.py" "$@"
    fi
done

cat "$here/packaging/no-python.txt"
exit 1
