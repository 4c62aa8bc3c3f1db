"""Module name to module: inlined, left to the judge, or a problem."""

from __future__ import annotations

import os
from pathlib import Path

from judgepack.bundler.bind.binder import bind
from judgepack.bundler.program.symbols import Import, Module
from judgepack.bundler.program.whole import Distrust
from judgepack.bundler.resolve import problems
from judgepack.bundler.resolve.branches import prune
from judgepack.bundler.resolve.dropping import drop_calls
from judgepack.bundler.resolve.finder import Finder, Found
from judgepack.bundler.resolve.overrides import set_constants, set_own_version
from judgepack.bundler.resolve.search_path import STANDARD_LIBRARY, SearchPath
from judgepack.bundler.stdlib.systems import built_in
from judgepack.bundler.stdlib.tables import PRELOADED, standard_modules
from judgepack.bundler.syntax.source import Source, read_source
from judgepack.errors import Refusal
from judgepack.job import Distribution, Job, normalized

MAX_MODULES = 20_000


class Loader:
    def __init__(self, job: Job, distrust: Distrust) -> None:
        self.job = job
        self.distrust = distrust
        self.finder = Finder()
        self.entry_path = Path(os.path.realpath(job.entry))
        self.home = self.entry_path.parent
        paths, site = ([Path(os.path.abspath(root)) for root in roots] for roots in (job.paths, job.site))
        self.search = SearchPath(self.home, [self.home, *paths, STANDARD_LIBRARY, *site])
        self.site = set(site) - {self.home, *paths}
        self.solution = [Path(os.path.realpath(path)) for path in job.solution]
        self.standard = standard_modules(job.runtime)
        self.built_in = PRELOADED | built_in(job.runtime)
        self.modules: dict[str, Module] = {}

    def entry(self) -> Module:
        source = read_source(self.job.entry, _shown(self.job.entry), self.job.read)
        source.check()
        module = Module("__main__", self.entry_path, source)
        module.solution = True
        return self._prepared(module)

    def is_external(self, name: str) -> bool:
        return any(name == each or name.startswith(each + ".") for each in self.job.external)

    def top_level(self, name: str, site: Import) -> Module | None:
        """None if the import is left to the judge."""
        if name in self.built_in or self.is_external(name):
            return None
        if name in self.modules:
            return self.modules[name]
        search = self.search.folders + ([] if site.guarded else self.search.spare)
        if name in self.standard and STANDARD_LIBRARY in search:
            search = search[: search.index(STANDARD_LIBRARY)]
        if found := self.finder.find(name, search):
            site.is_in_an_unsure_folder = found.root in self.search.unsure
            site.has_a_rival = self._has_a_rival(name, found, site)
        at_judge = name in self.standard or name in self.job.runtime.libraries
        if at_judge and (found is None or found.root in self.site or not self._has_the_code(found, site)):
            return None
        if found is None:
            site.absent = True
            raise problems.not_found(name, site, self.job, self.finder.names_in(self.search.folders))
        distribution = self.job.distribution_of(name, found.root)
        if at_judge and distribution:
            return None
        if found.compiled or (distribution and distribution.compiled):
            raise problems.compiled(name, site, self.job, found.root in self.site)
        # An installed package's optional extras would make the bundle depend on what else is installed.
        importer = site.module.distribution
        extra = importer and distribution and distribution.name != importer.name and not site.certain
        if extra and importer and distribution and normalized(distribution.name) not in importer.requires:
            raise problems.optional(name, site, self.job)
        return self._prepared(self._read(name, found, None, distribution))

    def _has_the_code(self, found: Found, site: Import) -> bool:
        """A mere folder with a library's name is the user's own if it has the module that is asked for."""
        inner = [*site.name.split(".")[1:], site.member or ""][0]
        is_a_library = site.name.partition(".")[0] not in self.standard
        return bool(found.file or (is_a_library and self.finder.find(inner, found.folders or ())))

    def _has_a_rival(self, name: str, found: Found, site: Import) -> bool:
        search = self.search
        if not search.unsure and (site.certain or site.module.times[site.unit.top][0] > search.edited_at):
            return False
        rival = self.finder.find(
            name, [each for each in search.folders if each not in {found.root, *self.site}]
        )
        other = rival.root if rival and rival.file else STANDARD_LIBRARY if name in self.standard else None
        return bool(other and found.file and not {found.root, other}.issubset(search.given))

    def child(self, parent: Module, name: str, site: Import) -> Module | None:
        """None if the package has no such module."""
        full = f"{parent.name}.{name}"
        if full in self.modules:
            return self.modules[full]
        found = None if self.is_external(full) else self.finder.find(name, parent.folders or ())
        if found is None:
            return None
        if found.compiled:
            raise problems.compiled(full, site, self.job, bool(parent.distribution))
        return self._prepared(self._read(full, found, parent, parent.distribution))

    def _read(
        self, name: str, found: Found, parent: Module | None, distribution: Distribution | None
    ) -> Module:
        if len(self.modules) >= MAX_MODULES:
            raise Refusal(
                f"the program has more than {MAX_MODULES:,} modules", "Leave some out: --external NAME"
            )
        # Labels come from module names, so that no path of this machine gets into a bundle.
        label = name.replace(".", "/") + (".py" if found.folders is None else "/__init__.py")
        if parent and parent.path and found.file and found.file.is_relative_to(parent.path.parent):
            inner = found.file.relative_to(parent.path.parent).as_posix()
            label = parent.label.removesuffix("__init__.py") + inner
        source = (
            read_source(found.file, _shown(found.file), self.job.read) if found.file else Source(label, "")
        )
        if not distribution:  # published packages compile, and checking takes as long as parsing
            source.check()
        module = Module(name, found.file, source, parent)
        module.distribution = distribution
        module.label, module.folders = label, found.folders
        if found.file and self.solution:
            path = Path(os.path.realpath(found.file))
            module.solution = any(path.is_relative_to(each) for each in self.solution)
        return module

    def _prepared(self, module: Module) -> Module:
        module.verbatim = module.solution and self.job.minify != "all"
        module.source = set_constants(module, self.job)
        bind(module)
        if set_own_version(module) or drop_calls(module, self.job.drop):
            bind(module)
        while prune(module, self.job.runtime, self.distrust):
            bind(module)
        self.modules[module.name] = module
        return module


def _shown(path: Path) -> str:
    """A path for messages, which an editor started here can open."""
    full = Path(os.path.abspath(path))
    try:
        return str(full.relative_to(Path.cwd()))
    except (OSError, ValueError):
        return str(full)
