"""A worker process inside bubblewrap: no network, no files but Python's, nothing left running."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import site
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from course_lib.i18n import _
from course_lib.problems.running import Outcome

PACKAGE = Path(__file__).parents[1]
LARGEST_REPLY = 1_000_000
SCRATCH_BYTES = 64_000_000
START_SECONDS = 60
ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MPLBACKEND": "agg"}


@dataclass(frozen=True)
class Limits:
    """For each cell, and for each call of a function."""

    seconds: float = 10
    megabytes: int = 2048
    sandboxed: bool = True


def _command(limits: Limits, home: str) -> list[str]:
    libraries = [
        *site.getsitepackages(),
        *[site.getusersitepackages()] * bool(site.ENABLE_USER_SITE),
    ]
    program = (
        f"import sys; sys.path += {[home, *libraries]!r}\n"
        "from course_lib.homework.worker import serve\n"
        f"serve({limits.megabytes * 2**20}, {limits.sandboxed})"
    )
    if not limits.sandboxed:
        return [sys.executable, "-I", "-c", program]
    python = Path(sys.executable).resolve()
    prefixes = dict.fromkeys([Path("/"), Path("/usr"), python.parents[1], Path(sys.base_prefix)])
    visible = [str(prefix / name) for prefix in prefixes for name in ("lib", "lib64")]
    visible += [str(python), "/etc/ld.so.cache", "/etc/alternatives", *libraries]
    return [
        *("bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"),
        *("--proc", "/proc", "--dev", "/dev", "--size", str(SCRATCH_BYTES), "--tmpfs", "/tmp"),
        *(word for path in dict.fromkeys(visible) for word in ("--ro-bind-try", path, path)),
        *("--ro-bind", str(PACKAGE), f"{home}/course_lib"),
        *("--remount-ro", "/", "--remount-ro", "/dev", "--remount-ro", "/proc", "--chdir", "/tmp"),
        *("--clearenv", "--setenv", "HOME", "/tmp"),
        *(word for pair in ENVIRONMENT.items() for word in ("--setenv", *pair)),
        *(str(python), "-I", "-S", "-c", program),
    ]


class Worker:
    """After a reply of {"stopped": why} it is dead. Close it either way."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._timed_out = limits, False
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Inside the sandbox, bubblewrap's own environment could be read through /proc.
        inherited = {"PATH": os.environ.get("PATH", "")} if limits.sandboxed else os.environ
        self._process = subprocess.Popen(
            _command(limits, "/course" if limits.sandboxed else str(PACKAGE.parent)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env={**inherited, **ENVIRONMENT},
            start_new_session=True,
        )
        if "value" not in self.ask({"cell": ""}, START_SECONDS):
            self.close()
            raise OSError(_("The process for students' code did not start."))

    def ask(self, request: dict[str, Any], seconds: float | None = None) -> Outcome:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        alarm = threading.Timer(seconds or self._limits.seconds, self._time_out)
        alarm.start()
        try:
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
            reply = json.loads(replies.readline(LARGEST_REPLY))
        except (OSError, ValueError, RecursionError):
            reply = None
        finally:
            alarm.cancel()
        if isinstance(reply, dict) and reply.get("error") != "MemoryError" and not self._timed_out:
            return reply
        if self._timed_out:
            why = _("It was still running after {limits.seconds:g} s. Does every loop end?")
        elif reply:
            why = _("It needed more than {limits.megabytes} MB of memory.")
        else:
            why = _("It crashed Python, or returned more than 1 MB.")
        self._kill()
        return {"stopped": why.format(limits=self._limits)}

    def _time_out(self) -> None:
        self._timed_out = True
        self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self._kill()
        with contextlib.suppress(OSError), self._process:  # closes its pipes, and waits
            pass
        self._folder.cleanup()


def sandbox_works() -> bool:
    try:
        Worker(Limits()).close()
    except OSError:
        return False
    return True
