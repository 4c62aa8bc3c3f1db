"""The stages, in order. docs/compiler.md leads through them."""

from __future__ import annotations

import warnings

from judgepack.compiler.emit.file import emit
from judgepack.compiler.emit.sampling import with_sampler
from judgepack.compiler.infer.absences import absences
from judgepack.compiler.infer.analysis import Inference
from judgepack.compiler.lower.program import lower
from judgepack.compiler.source import Shortening, Source
from judgepack.errors import Message, Refusal


def translate(source: Source, shortens: Shortening = Shortening.RUNTIME, is_sampled: bool = False) -> str:
    """Raises Refusal, with every obstacle."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about the user's code, such as an invalid escape
        inference = Inference(lower(source))
    typed = inference.run()
    # The runtime that is linked may call special methods, and those may need more of the runtime.
    while inference.wakes((file := emit(typed, source.locate)).attributes):
        typed = inference.run()
    found = sorted(
        {*typed.obstacles.values(), *absences(typed, file.types)},
        key=lambda each: (each.line, each.obstacle.cause),
    )
    messages = [
        Message(each.cause, each.remedy, source.locate(line) if line else None) for line, each in found
    ]
    if messages := list(dict.fromkeys(messages)):
        listed = "\n".join(each.format("obstacle") for each in messages)
        raise Refusal("the program cannot be compiled to C++", listed)
    return with_sampler(file.text(Shortening.NOTHING)) if is_sampled else file.text(shortens)
