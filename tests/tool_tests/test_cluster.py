"""`bench --scheduler`, on a real Dask cluster of processes that have no judgepack to import."""

import json
import shutil
import socket
import subprocess
import sys

import pytest

from tool_tests.workspace import PATIENCE, until

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(here):
    """The scheduler's address, its process, and its two workers by their ids."""
    announcement, processes = here.base / "scheduler.json", []

    def start(module, *words):
        command = [sys.executable, "-m", f"distributed.cli.{module}", "--no-dashboard", "--host", "127.0.0.1"]
        command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", announcement, *words]
        processes.append(subprocess.Popen(command, cwd=here.base, env=here.env, stderr=subprocess.DEVNULL))
        return processes[-1]

    try:
        scheduler = start("dask_scheduler", "--port", "0")
        until(lambda: announcement.exists() and announcement.read_text().endswith("}"))
        workers = [start("dask_worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        address = json.loads(announcement.read_text())["address"]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
        yield address, scheduler, {worker.pid: worker for worker in workers}
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_each_worker_compiles_and_a_killed_one_costs_no_seed(here, cluster):
    address, _, workers = cluster
    stuck, gate = here.base / "stuck", here.base / "gate"
    solution = f"""
        import os, sys, time
        if sys.argv[1:]:
            open("compiled", "w").write("1000")
            sys.exit()
        n = int(input())
        while n == 5 and not os.path.exists({str(gate)!r}):
            open({str(stuck)!r}, "a").write(f"{{os.getppid()}} ")
            time.sleep(0.05)
        print(int(open("compiled").read()) + n)
    """
    here.heuristic(solution, 'judge = "atcoder"\ntime_limit = 999')
    with (here.base / "report").open("wb") as report:
        process = here.start("bench", "t", "--seeds", "0-11", "--scheduler", address, "--json", stdout=report)
    try:
        victim = int(until(lambda: stuck.exists() and stuck.read_text(), process.said).split()[0])
        workers[victim].kill()
    finally:
        gate.touch()
    assert process.wait(PATIENCE) == 0, process.said()
    report = json.loads((here.base / "report").read_text())
    assert [result["score"] for result in report["results"]] == list(range(1000, 1012))
    assert report["interpreter"].startswith("2 Dask workers")

    here.write("main.py", "print(7)")
    assert "mean 7 relative" in here.run("bench", "t", "--seeds", "0-1", "--scheduler", address).said
    with distributed.Client(address, set_as_default=False) as client:
        kept = client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.worker_plugins))
    assert [name for name in kept if "judgepack" in name] == ["judgepack-code"]


def test_a_lost_scheduler_costs_no_finished_seed(here, cluster):
    address, scheduler, _ = cluster
    here.heuristic("import time\nn = int(input())\ntime.sleep(n and 5)\nprint(n)")
    process = here.start("bench", "t", "--seeds", "0-99", "--scheduler", address)
    results = here.root / ".judgepack/runs/t/1/results.jsonl"
    until(lambda: results.exists() and results.read_text(), process.said)
    scheduler.kill()
    assert process.wait(PATIENCE) == 1
    assert "of 100 seeds saved" in process.said()
    assert "Traceback" not in process.said()


def test_an_address_where_nothing_listens_is_refused(here, monkeypatch):
    monkeypatch.setattr("judgepack.measure.cluster.CONNECT_SECONDS", 0.2)
    here.heuristic("print(1)")
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        assert "no Dask scheduler answers" in here.run("bench", "t", "--scheduler", address, status=1).said
    assert not (here.root / ".judgepack").exists()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_workers_compile_cpp(here, cluster):
    here.heuristic("print(2 * int(input()))", 'judge = "atcoder-cpp"')
    report = json.loads(here.run("bench", "t", "--seeds", "1-3", "--scheduler", cluster[0], "--json").stdout)
    assert report["mean"] == 4 and "++" in report["interpreter"]
