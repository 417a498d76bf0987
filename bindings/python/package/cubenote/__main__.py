"""The `cubenote` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python would see Ctrl-C only once the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_process(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
