"""The `sass-asm` command."""

import signal
import sys

from sass_asm._native import _run


def main() -> int:
    """Runs the command with this process's arguments, and returns its exit status."""
    # Python's handler would hold Ctrl-C back until the command is done.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _run(["sass-asm", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
