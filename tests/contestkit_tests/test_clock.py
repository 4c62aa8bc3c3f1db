import io
import subprocess
import sys
import time
from pathlib import Path

import pytest

from contestkit import clock


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere only CPU time is known")
def test_waiting_before_the_import_counts():
    program = "import time; time.sleep(0.3); import contestkit; print(contestkit.elapsed())"
    began = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=Path(clock.__file__).parents[1])
    # The kernel rounds the start down to a tick.
    assert 0.3 <= float(printed) <= time.perf_counter() - began + 0.02


def missing(*arguments):
    raise FileNotFoundError


@pytest.mark.parametrize(
    "opener",
    [missing, lambda *_: io.BytesIO(b""), lambda *_: io.BytesIO(b"1 (a b) S" + b" 0" * 40)],
    ids=["missing", "empty", "zeros"],
)
def test_without_a_recorded_start_it_runs_on_from_cpu_time(monkeypatch, opener):
    now = [100.0]
    with monkeypatch.context() as patch:
        patch.setattr(clock, "_started", [])
        patch.setattr(clock, "_imported", 99.9)
        patch.setattr(clock, "open", opener, raising=False)
        patch.setattr(time, "process_time", lambda: 0.25)
        patch.setattr(time, "perf_counter", lambda: now[0])
        first = clock.elapsed()
        now[0] += 1
        assert (first, clock.elapsed()) == (0.25, 1.25)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no start is recorded")
@pytest.mark.parametrize(
    ("recorded", "trusted"), [(0.5, True), (5, False), (1000, False), (0.1, False), (-1000, False)]
)
def test_a_recorded_age_counts_only_if_it_can_be_right(monkeypatch, recorded, trusted):
    with monkeypatch.context() as patch:
        patch.setattr(clock, "_imported", 99.9)
        patch.setattr(clock, "open", lambda *_: io.BytesIO(b"1 (a) S" + b" 0" * 40), raising=False)
        for name, value in {"process_time": 0.25, "thread_time": 0.25, "perf_counter": 100}.items():
            patch.setattr(time, name, lambda value=value: value)
        patch.setattr(time, "clock_gettime", lambda _: recorded)
        assert clock._age() == (recorded if trusted else 0.25)


def test_a_long_wait_after_the_import_counts_on_every_system(monkeypatch):
    monkeypatch.setattr(clock, "_imported", time.perf_counter() - 10**6)
    assert clock._age() >= 10**6
