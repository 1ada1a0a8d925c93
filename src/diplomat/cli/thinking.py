"""What the commands that search share."""

import sys

from diplomat.solver.runtime.warm_up import COMPILING_MESSAGE, is_compiled


def warn_if_compiling() -> None:
    if not is_compiled():
        print(COMPILING_MESSAGE, file=sys.stderr, flush=True)
