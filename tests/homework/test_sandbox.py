"""What a student's code cannot reach. Every target here is made by the test itself."""

import socket
import time
from contextlib import closing
from pathlib import Path

import pytest

from course_lib.homework.sandbox import Limits, Worker

pytestmark = pytest.mark.usefixtures("sandbox")


def attempt(code, sandboxed):
    with closing(Worker(Limits(sandboxed=sandboxed))) as worker:
        return worker.ask({"cell": code})


def guarded(code):
    """The code works without the sandbox, so its failure inside is the sandbox's doing."""
    return "error" in attempt(code, sandboxed=True) and "value" in attempt(code, sandboxed=False)


def test_the_instructors_files_are_out_of_reach(tmp_path):
    key = tmp_path / "hw.key"
    key.write_bytes(b"secret")
    assert guarded(f"open({str(key)!r}).read()")
    assert guarded(f"open({str(tmp_path / 'planted')!r}, 'w')")
    assert guarded(f"open({__file__!r}).read()")


def test_the_environment_is_out_of_reach(monkeypatch):
    monkeypatch.setenv("INSTRUCTOR_TOKEN", "secret")
    assert guarded("import os; os.environ['INSTRUCTOR_TOKEN']")


def test_a_server_on_loopback_is_out_of_reach():
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert guarded(f"import socket; socket.create_connection({server.getsockname()}, 2)")


def test_libraries_are_read_only_and_scratch_space_is_small_and_private():
    writable = """
import course_lib, numpy, os
assert any(os.access(module.__path__[0], os.W_OK) for module in (course_lib, numpy))
"""
    assert attempt(writable, sandboxed=True)["error"] == "AssertionError"
    assert "value" in attempt("open('note', 'w').write('hello')", sandboxed=True)
    assert attempt("open('note')", sandboxed=True)["error"] == "FileNotFoundError"
    assert "No space" in attempt("open('big', 'wb').write(bytes(10**8))", sandboxed=True)["message"]


def test_the_courses_libraries_work_inside():
    code = "import course_lib as cl, sklearn.cluster; cl.upgma(cl.examples.turkish()).plot()"
    with closing(Worker(Limits(seconds=60))) as worker:
        assert worker.ask({"cell": code}) == {"value": None, "line": ""}


def test_nothing_is_left_running():
    def sleepers():
        found = []
        for path in Path("/proc").glob("[0-9]*/comm"):
            try:
                found += [path] * (path.read_bytes() == b"test-sleeper\n")
            except OSError:
                continue
        return found

    code = """
import ctypes, os, time
if not os.fork():
    os.setsid()
    ctypes.CDLL(None).prctl(15, b"test-sleeper")
    time.sleep(30)
    os._exit(0)
time.sleep(0.5)
"""
    with closing(Worker(Limits())) as worker:
        worker.ask({"cell": code})
        assert sleepers()
    deadline = time.monotonic() + 10
    while sleepers() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert sleepers() == []
