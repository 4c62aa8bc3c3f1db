#!/usr/bin/env python3
"""Runs judgepack from the checkout, installing what it needs first. See `python bundle.py --help`."""

import gc
import os
import sys

# Any Python can parse this file, so that an old one gets the message below.
if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("error: judgepack needs Python 3.10 or later, and this is " + sys.version.split()[0])
    sys.dont_write_bytecode = False  # as an installer would compile it; each start would take twice as long
    gc.set_threshold(50_000)  # a build makes many objects and next to no garbage
    checkout = os.path.dirname(os.path.realpath(__file__))
    users_path = [folder for folder in sys.path if folder != checkout]
    sys.path[:] = users_path
    sys.path.insert(0, os.path.join(checkout, "src"))

    from judgepack.cli import main

    sys.exit(main(checkout, users_path))
