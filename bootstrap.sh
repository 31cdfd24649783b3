#!/usr/bin/env bash
# Install what Tutorbot needs, once, and start it. See docs/deploy.md.
#   ./bootstrap.sh             the bot; with no token, the same tutor in this terminal
#   ./bootstrap.sh test [...]  the tests, with any further arguments for pytest
#   ./bootstrap.sh ARGS...     `tutorbot ARGS...`
set -euo pipefail
checkout=$(CDPATH='' cd -P "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")" && pwd)
if [[ $checkout == *:* ]]; then
  echo "Python cannot run from a folder with a colon in its path. Rename $checkout." >&2
  exit 1
fi

PATH=${PATH//"$checkout/.testenv/bin:"/} # Its Python is replaced whenever the lock changes.
pythons=(python3 python3.15)
if [[ ${PYTHON:-} ]]; then pythons=("$PYTHON"); fi
fit='import sys, importlib.util as u; sys.version_info >= (3, 15) and u.find_spec("pip") and print(sys.executable)'
for python in "${pythons[@]}"; do
  if found=$(PYTHONSAFEPATH=1 PYTHONPATH='' "$python" -c "$fit" 2>/dev/null </dev/null) && [[ $found ]]; then
    PYTHONPATH=$checkout exec "$found" -S -P -B -m bot.bootstrap "$@"
  fi
done
echo "Tutorbot needs Python 3.15 or newer, with pip: see https://www.python.org/downloads/. PYTHON may name it." >&2
exit 1
