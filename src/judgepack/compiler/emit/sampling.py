"""Makes a C++ file append its running line to a file, every 2 ms, for the list of hot lines."""

from __future__ import annotations

import re

_SAMPLER = r"""
static void sample(FILE* notes) {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        int place = python::line;
        fprintf(notes, "%d %s\n", place % 100000, python::FILES[place / 100000]);
        fflush(notes);
    }
}
static const char* samples = getenv("JUDGEPACK_SAMPLES");
static int is_sampled = samples && (std::thread(sample, fopen(samples, "ab")).detach(), 1);
"""


def with_sampler(code: str) -> str:
    """`code` is not shortened. Unless `line` is volatile, a loop sets it only on its way out."""
    return (
        "#include <thread>\n" + re.sub(r"(?m)^(extern )?int line;", r"\1volatile int line;", code) + _SAMPLER
    )
