"""The student's process. It runs cells and calls functions on request, and knows no answers.

Each line of input is a JSON request, and each gets one line of JSON in reply.
"""

import ast
import json
import linecache
import os
import sys
from typing import Any
from unittest.mock import Mock

from course_lib.homework.assignment import unpacked
from course_lib.problems.running import Outcome, call

MOST_PROCESSES = 64
WRAPPING_MAGICS = ("time", "timeit", "capture", "prun")


class Notebook:
    """Stands in for the kernel. Magics do nothing, except to run the code that they wrap."""

    def __init__(self) -> None:
        self.space: dict[str, Any] = {"__name__": "__main__", "get_ipython": lambda: self}
        self.space |= {"hw": Mock(), "display": Mock()}

    def run(self, code: str) -> None:
        try:
            ast.parse(code)
        except SyntaxError:  # perhaps a magic, which IPython's own rules turn into a call
            from IPython.core.inputtransformer2 import TransformerManager

            code = TransformerManager().transform_cell(code)  # type: ignore[no-untyped-call]
        name = f"<cell {len(linecache.cache)}>"
        linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
        statements = ast.parse(code, name).body
        kept = [each for each in statements if "open_homework" not in ast.dump(each)]
        exec(compile(ast.Module(kept, []), name, "exec"), self.space)

    def run_line_magic(self, name: str, line: str) -> Any:
        if name != "time":
            return None
        try:
            return eval(compile(line, "<time>", "eval"), self.space)
        except SyntaxError:
            return self.run(line)

    def run_cell_magic(self, name: str, _line: str, body: str) -> None:
        if name in WRAPPING_MAGICS:
            self.run(body)

    def system(self, _command: str) -> list[str]:
        return []

    getoutput = system

    def answer(self, request: dict[str, Any]) -> Outcome:
        if "cell" in request:
            return call(self.run, [request["cell"]]) | {"line": ""}
        if request["function"] not in self.space:
            return {"undefined": True}
        return call(self.space[request["function"]], list(map(unpacked, request["arguments"])))


def serve(memory_bytes: int, sandboxed: bool) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):  # what the student prints goes nowhere, and input() finds nothing
        os.dup2(nowhere, stream)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (memory_bytes, memory_bytes))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sandboxed:
            resource.setrlimit(resource.RLIMIT_NPROC, (MOST_PROCESSES, MOST_PROCESSES))
    notebook = Notebook()
    for line in requests:
        replies.write(json.dumps(notebook.answer(json.loads(line))).encode() + b"\n")
