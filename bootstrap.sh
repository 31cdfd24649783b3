#!/usr/bin/env bash
# Install what Tutorbot needs into data/, once, and start it.
#   ./bootstrap.sh             the bot; with no token, the same tutor in this terminal
#   ./bootstrap.sh test [...]  the tests, with any further arguments for pytest
#   ./bootstrap.sh ARGS...     `tutorbot ARGS...`
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

for python in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11; do
  if "$python" -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" -S -P "$checkout/bot/bootstrap.py" "$@"
  fi
done
echo "Tutorbot needs Python 3.11 or newer. Install it, or name it in PYTHON." >&2
exit 1
