"""`python -m thinker`: the `thinker` command, for those who have only the wheel."""

import signal
import sys

from . import _native

if __name__ == "__main__":
    # Python's handler only sets a flag, which the command would never look at.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run(["thinker", *sys.argv[1:]]))
