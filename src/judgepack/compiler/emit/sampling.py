"""Makes a C++ file note its running line 100 times a second, as machine/sampler.py does for Python."""

from __future__ import annotations

_SAMPLER = r"""
#include <thread>
static void sample(FILE* notes) {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        int place = python::line;
        fprintf(notes, "Sample\n  File \"%s\", line %d\n", python::FILES[place / 100000], place % 100000);
        fflush(notes);
    }
}
static const char* samples = getenv("JUDGEPACK_SAMPLES");
static int is_sampled = samples && (std::thread(sample, fopen(samples, "a")).detach(), 1);
"""


def with_sampler(code: str) -> str:
    """`code` is not shortened. Unless `line` is volatile, a loop sets it only on its way out."""
    return code.replace("\nint line;", "\nvolatile int line;", 1) + _SAMPLER
