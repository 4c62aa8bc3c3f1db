"""Runs a bundle on a Dask cluster.

Workers need no shared folder, and no judgepack: the tool's code, the bundle and each input travel to
them, and each output comes back.
"""

from __future__ import annotations

import concurrent.futures
import contextlib
import hashlib
import logging
import sys
import tempfile
import threading
import uuid
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import distributed
from distributed.diagnostics.plugin import SchedulerUploadFile, UploadFile

from judgepack.errors import Message, Refusal
from judgepack.host import console
from judgepack.host.python import running
from judgepack.machine import process
from judgepack.machine.compiling import Compiled
from judgepack.machine.stage import Likeness, Run, Stage
from judgepack.machine.submission import Submission

CONNECT_SECONDS = 10
LOST = "the connection to the scheduler is lost"


class Judging(distributed.WorkerPlugin):
    """Keeps a stage on each worker, also on one that joins or restarts later."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.stage: Stage | None = None

    def setup(self, worker: Any) -> None:
        self.lock = threading.Lock()
        self.folder = worker.local_directory  # which Dask cleans up after a worker that was killed

    def prepared(self) -> Stage:
        """The first task runs the compile step. `setup` must not: it would stall the worker's heartbeat."""
        with self.lock:
            if self.stage is None:
                (likeness := Likeness.closest(self.submission, running(sys.path))).require()
                self.stage = Stage(self.submission, likeness, self.folder)
            return self.stage

    def teardown(self, worker: Any) -> None:
        if self.stage:
            self.stage.close()


class _Readiness(NamedTuple):
    description: str
    likeness: Likeness
    compiled: list[Compiled]


def _on_worker(plugin: str, given: str | None) -> Run | _Readiness | Message:
    """A run; without an input, how this worker stands in for the judge."""
    judging = distributed.get_worker().plugins[plugin]
    assert isinstance(judging, Judging)
    try:
        stage = judging.prepared()
        if given is None:
            return _Readiness(stage.description, stage.likeness, stage.compiled)
        return stage.run(given)
    except Refusal as refusal:
        return refusal.message


class Cluster:
    def __init__(self, client: Any, plugin: str) -> None:
        self._client, self._plugin = client, plugin
        workers = client.nthreads()
        self.slots: int = sum(workers.values())
        asked = [self._submit(None, workers=[worker], allow_other_workers=True) for worker in workers]
        ready: list[_Readiness] = [self._result(future) for future in asked]
        interpreters = sorted({each.description for each in ready})
        self.description = f"{console.counted(len(workers), 'Dask worker')} with {' or '.join(interpreters)}"
        # A worker's import path has folders of its own, which change when it restarts.
        self.identity: object = sorted({ascii((each.description, each.likeness[1:])) for each in ready})
        self.compiled = max(ready, key=lambda each: sum(step.failed for step in each.compiled)).compiled

    def run(self, given: str) -> Run:
        run: Run = self._result(self._submit(given))
        return run

    def _submit(self, given: str | None, **where: Any) -> Any:
        with _explained():
            return self._client.submit(_on_worker, self._plugin, given, pure=False, **where)

    def _result(self, future: Any) -> Any:
        """When a worker dies, Dask runs its task again on another."""
        finished = threading.Event()
        future.add_done_callback(lambda _: finished.set())
        while not finished.wait(0.1):
            process.check_interrupt()
            if self._client.status != "running":
                raise Refusal(LOST)
        with _explained():
            result = future.result()
        if isinstance(result, Message):
            raise Refusal(f"on a worker: {result.cause}", result.remedy)
        return result


@contextlib.contextmanager
def connect(address: str, submission: Submission) -> Iterator[Cluster]:
    logging.disable(logging.ERROR)  # Dask logs tracebacks of what we report in a line
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refusal(f"no Dask scheduler answers at {address}", str(error)) from None
    plugin = f"judgepack-{uuid.uuid4().hex}"
    with client:
        try:
            with _explained():
                if not client.nthreads():
                    console.say("The cluster has no worker yet; waiting for one.")
                    client.wait_for_workers(1)
                _upload_tool(client)
                client.register_plugin(Judging(submission), name=plugin)
            yield Cluster(client, plugin)
        finally:
            with contextlib.suppress(Exception):  # the scheduler may be gone
                if client.status == "running":
                    client.unregister_worker_plugin(plugin)


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    """Dask passes on whatever went wrong on another machine, as an exception of any type."""
    try:
        yield
    except concurrent.futures.CancelledError:
        raise Refusal(LOST) from None
    except Exception as error:
        remedy = "Scheduler and workers need the same versions of Python and `distributed` as this tool."
        raise Refusal(f"the cluster failed: {type(error).__name__}: {error}", remedy) from None


def _upload_tool(client: Any) -> None:
    package = Path(__file__).parents[1]
    sources = {
        file.relative_to(package.parent).as_posix(): file.read_bytes() for file in package.rglob("*.py")
    }
    digest = hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()[:16]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"judgepack-{digest}.zip")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in sources.items():
                archive.writestr(name, data)
        # `upload_file` does the same under a new name each time, and the scheduler keeps every copy.
        for plugin in (SchedulerUploadFile(str(path)), UploadFile(str(path))):
            client.register_plugin(plugin, name="judgepack-code")
