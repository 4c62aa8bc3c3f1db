"""The messages for imports that can be neither inlined nor left to the judge."""

from __future__ import annotations

from judgepack.bundler.program.symbols import Import
from judgepack.bundler.stdlib.systems import why_lacking
from judgepack.bundler.stdlib.tables import was_ever_standard
from judgepack.errors import Refusal
from judgepack.job import Job


def _refusal(cause: str, remedy: str, site: Import) -> Refusal:
    return Refusal(cause, remedy, site.module.location(site.node))


def _other_judge(name: str, job: Job) -> str:
    judges = job.judges_with(name.partition(".")[0])
    return f"--judge {judges[0]}" if judges else ""


def not_found(name: str, site: Import, job: Job, nearby: list[str]) -> Refusal:
    runtime = job.runtime
    if was_ever_standard(name):
        return _refusal(
            why_lacking(name, runtime), "Do without it, or pick another judge: --judge NAME", site
        )
    remedy = (
        "Install it, or add its folder with --path DIR. If the judge has it, never imports it, or lets "
        f"the program build it, leave the import as it is: --external {name}"
    )
    if judge := _other_judge(name, job):
        cause = f"{runtime.title} has no `{name}`, and it is not installed here to be inlined"
        return _refusal(cause, f"Use the standard library, or a judge that has it: {judge}\n{remedy}", site)
    if not site.guarded and not site.module.distribution:
        from difflib import get_close_matches

        if close := get_close_matches(name.rpartition(".")[2], nearby, 1, 0.75):
            remedy = f"Did you mean `{close[0]}`?\n{remedy}"
    return _refusal(f"no module named `{name}`", remedy, site)


def compiled(name: str, site: Import, job: Job, is_installed: bool) -> Refusal:
    cause = f"{job.runtime.title} has no `{name}`, and it cannot be inlined: it has compiled parts"
    judge = _other_judge(name, job)
    remedy = (
        f"Use the standard library, or a judge that has it: {judge}" if judge else "Use the standard library."
    )
    if not is_installed:
        remedy += f"\nIf the program builds it on the judge, as with numba.pycc: --external {name}"
    elif not site.certain:
        remedy += f"\nIf this line never runs on the judge: --external {name}"
    return _refusal(cause, remedy, site)


def optional(name: str, site: Import, job: Job) -> Refusal:
    cause = f"{job.runtime.title} has no `{name}`, an optional dependency that is not inlined"
    return _refusal(cause, f"To inline it, import {name} at the top of your program.", site)


def beyond_top_level(site: Import) -> Refusal:
    if site.module.package and site.module.name != "__main__":
        return _refusal("the relative import goes beyond the top-level package", "Remove a dot.", site)
    cause = "a relative import fails in a file that is not part of a package"
    return _refusal(
        cause, "Import by the full name, and add the package's parent folder with --path DIR.", site
    )
