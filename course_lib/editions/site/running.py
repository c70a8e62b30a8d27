"""Run the lectures, each in a kernel of its own in which a player shows itself as plain HTML."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from course_lib.algorithms.progress import tracked
from course_lib.i18n import _

MOST_KERNELS = 4
OPENING = "from course_lib.editions.site.display import show_offline\nshow_offline()"


def run_all(notebooks: list[Any]) -> list[Any]:
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_KERNELS))
    try:
        jobs = [pool.submit(_run, notebook) for notebook in notebooks]
        return [job.result() for job in tracked(jobs, _("Running the lectures"))]
    finally:
        pool.shutdown(cancel_futures=True)


def _run(content: Any) -> Any:
    reading: Any = nbformat
    notebook = reading.reads(json.dumps(content), 4)
    notebook.cells.insert(0, reading.v4.new_code_cell(OPENING))
    # With no folder to look in, the kernel is this Python, whichever others are installed.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, kernel, coalesce_streams=True, store_widget_state=False)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client.execute(cwd=folder, cleanup_kc=True, stderr=subprocess.DEVNULL)
    del notebook.cells[0]
    return notebook
