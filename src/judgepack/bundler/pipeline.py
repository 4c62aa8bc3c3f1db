"""The stages, in order. docs/architecture.md says why each is as it is."""

from __future__ import annotations

import gc
import warnings
from collections.abc import Callable
from functools import partial
from types import MappingProxyType
from typing import TypeVar

from judgepack.bundler.emit.file import emit
from judgepack.bundler.layout.arrange import lay_out
from judgepack.bundler.link.references import link
from judgepack.bundler.program.whole import Distrust
from judgepack.bundler.report.explain import costliest, kept_text, loader_form, unused_modules, why
from judgepack.bundler.report.folders import check_folders
from judgepack.bundler.report.hazards import check_hazards
from judgepack.bundler.report.imports import absent_names, check_imports, judge_libraries
from judgepack.bundler.report.local_imports import local_imports
from judgepack.bundler.resolve.graph import resolve
from judgepack.bundler.shake.assumptions import distrust_after
from judgepack.bundler.shake.reach import shake
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.systems import not_on_system
from judgepack.bundler.stdlib.tables import may_have, offers, star_exports
from judgepack.depth import with_enough_stack
from judgepack.job import Bundle, Job
from judgepack.permissions import Permission

Result = TypeVar("Result")


def bundle(job: Job) -> Bundle:
    """Raises Refusal."""
    return _run(partial(_bundle, job))


def read_modules(job: Job) -> None:
    """Has `job.read` read every module that the entry may import. Raises Refusal."""
    _run(partial(resolve, job, Distrust(keep_text=True)))


def _bundle(job: Job) -> Bundle:
    shaken = _shaken(job)
    check_folders(shaken)
    doubts = check_imports(shaken)
    hazards = check_hazards(shaken)
    local = local_imports(shaken)
    file = emit(plan := lay_out(shaken))
    form = [] if job.is_translated else kept_text(shaken) + loader_form(shaken, plan.places.cause)
    own = [module for module in (shaken.program.entry, *shaken.running) if module.solution and module.path]
    return Bundle(
        text=file.text,
        sizes=file.sizes,
        libraries=judge_libraries(shaken),
        notes=(*local, *form, *unused_modules(shaken)),
        local_imports=tuple(local),
        warnings=tuple(dict.fromkeys([*doubts, *hazards])),
        absent=absent_names(shaken),
        not_on_system=not_on_system(job.runtime),
        offers=partial(offers, job.runtime),
        has=partial(may_have, job.runtime),
        star=partial(star_exports, runtime=job.runtime),
        keeps_text=not shaken.may(Permission.REPRINT),
        source_map=file.source_map,
        labels=MappingProxyType({module.source.file: module.label for module in shaken.running}),
        notices=file.notices,
        solution=MappingProxyType({module.label: module.source.original.text for module in own}),
        namespaces=file.namespaces,
        uses=shaken.uses,
        why=partial(why, shaken, plan.places.cause),
        costliest=partial(_run, partial(costliest, shaken, partial(_size_with, shaken))),
    )


def _shaken(job: Job) -> Shaken:
    """Resolving takes some values for constants before it has seen the code that may change them."""
    distrust = Distrust(keep_text=not job.shake)
    while True:
        shaken = shake(link(resolve(job, distrust)))
        if distrust == (distrust := distrust_after(shaken, distrust)):
            return shaken


def _size_with(shaken: Shaken, granted: Permission) -> int:
    program = shaken.program._replace(job=shaken.program.job._replace(granted=granted))
    return len(emit(lay_out(shake(program))).text.encode())


def _run(work: Callable[[], Result]) -> Result:
    collecting = gc.isenabled()
    gc.disable()  # nearly everything made here lives to the end, so collecting only costs time
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about the user's code, such as an invalid escape
            return with_enough_stack(work)
    finally:
        if collecting:
            gc.enable()
