"""The clipboard: the desktop's through pyperclip, or over SSH the terminal's own, by OSC 52."""

from __future__ import annotations

import base64
import contextlib
import os
import sys
import time
import warnings
from collections.abc import Iterator

import pyperclip

from judgepack.errors import Refusal
from judgepack.host import console

LONGEST_OSC_52 = 100_000  # characters; terminals drop or cut longer sequences without a word


def copy(text: str) -> str:
    """Returns where the text went, for the report."""
    remote = "SSH_TTY" in os.environ or "SSH_CONNECTION" in os.environ
    forwarded = "DISPLAY" in os.environ
    if (forwarded or not remote) and _to_desktop(text):
        return "the clipboard"
    if remote:
        _to_terminal(text)
        return "your terminal's clipboard (by OSC 52, unconfirmed: look at what you paste)"
    needs = "Install wl-clipboard (Wayland) or xclip (X11), or write" if sys.platform == "linux" else "Write"
    raise Refusal("could not copy to the clipboard", f"{needs} a file with -o.")


def _to_desktop(text: str) -> bool:
    """pyperclip ignores a helper that fails, so only reading the text back shows that it arrived."""
    if sys.platform == "darwin":
        os.environ["LC_ALL"] = "en_US.UTF-8"  # pbcopy decodes by the locale
    try:
        with console.lock, _detached(), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            pyperclip.copy(text)
            for pause in (0, 0.05, 0.2):  # X11's helpers take the selection after they return
                time.sleep(pause)
                if pyperclip.paste().replace("\r\n", "\n").rstrip() == text.rstrip():
                    return True
    except Exception:  # each of its back ends fails in a way of its own
        return False
    return False


@contextlib.contextmanager
def _detached() -> Iterator[None]:
    """xclip and wl-copy stay alive to serve the text; holding our output, they would hang its reader."""
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    try:
        with open(os.devnull, "wb") as nowhere:
            for descriptor in saved:
                os.dup2(nowhere.fileno(), descriptor)
        yield
    finally:
        for descriptor, original in saved.items():
            os.dup2(original, descriptor)
            os.close(original)


def _to_terminal(text: str) -> None:
    encoded = base64.b64encode(text.encode())
    remedy = "Write a file with -o, and fetch that."
    if len(encoded) > LONGEST_OSC_52:
        raise Refusal("could not copy: the bundle is too long to send through a terminal", remedy)
    sequence = b"\x1b]52;c;" + encoded + b"\a"
    if "TMUX" in os.environ:  # one form for `set-clipboard on`, one for `allow-passthrough on`
        sequence += b"\x1bPtmux;\x1b" + sequence + b"\x1b\\"
    try:
        with open("CONOUT$" if os.name == "nt" else "/dev/tty", "wb") as terminal:
            terminal.write(sequence)
    except OSError:
        raise Refusal("could not copy: this SSH session has no terminal", remedy) from None
