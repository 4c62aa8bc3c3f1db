"""Compresses whole modules, for a program whose text must stay and is over the judge's limit."""

from __future__ import annotations

import base64
import bz2  # unlike zlib and xz, it gives the same bytes on every host

from judgepack.bundler.emit.lines import Row
from judgepack.bundler.program.symbols import Module

# The texts are not lines of the bundle's file, so each is compiled under its module's own file name.
START = """\
__bundle__.texts.update(
    (name, (file, file, 0, text))
    for name, file, text in zip(*[iter(__import__("_bz2").BZ2Decompressor().decompress(
        __import__("binascii").a2b_base64(\"\"\""""
END = '""")).decode().split("\\0"))] * 3)\n)'


def packed(texts: dict[Module, str]) -> list[Row]:
    fields = (field for module, text in texts.items() for field in (module.name, module.label, text))
    data = base64.encodebytes(bz2.compress("\0".join(fields).encode())).decode()
    return [Row(line) for line in f"{START}\n{data}{END}".split("\n")]
