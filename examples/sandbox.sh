#!/bin/sh
# Runs a solution with no network, no home folders, and nothing writable but its own folder:
#   games-judge check solution.zip --wrap "sh /full/path/to/sandbox.sh"
# Add a --ro-bind for a runtime that is installed outside /usr.
exec bwrap --unshare-all --die-with-parent --cap-drop ALL \
  --ro-bind /usr /usr --ro-bind /etc /etc \
  --ro-bind-try /bin /bin --ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64 \
  --proc /proc --dev /dev --tmpfs /tmp \
  --bind "$PWD" "$PWD" --chdir "$PWD" \
  -- "$@"
