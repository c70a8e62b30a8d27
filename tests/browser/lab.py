"""Real JupyterLab under headless Chromium, for the browser tests, benchmarks and screenshots."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from itertools import count

import nbformat
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1366, "height": 768}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NO_NEWS = {"@jupyterlab/apputils-extension/notification": {"fetchNews": "false"}}
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))

expect.set_options(timeout=20_000)


def find_browser():
    names = [os.environ.get("COURSE_BROWSER", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def serving(folder, settings, language="en"):
    """Run `course start` on loopback with private Jupyter settings; yield its address and token."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    for name, values in NO_NEWS.items():
        path = settings / "config" / "lab" / "user-settings" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    token, address = secrets.token_hex(16), f"http://127.0.0.1:{port}"
    private = {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(settings / "config"),
        "JUPYTER_DATA_DIR": str(settings / "data"),
        "IPYTHONDIR": str(settings / "ipython"),
    }
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    options += ["--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    command = [sys.executable, "-m", "course_lib", "start", str(folder), "--lang", language]
    command += ["--", *options]
    with (settings / "server.log").open("wb") as log:
        server = subprocess.Popen(command, env=os.environ | private, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 90
        while not _answers(address):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError((settings / "server.log").read_text(encoding="utf-8"))
            time.sleep(0.2)
        yield address, token
    finally:
        server.terminate()
        server.wait(30)


def _answers(address):
    try:
        return LOOPBACK.open(f"{address}/api", timeout=2).status == 200
    except OSError:
        return False


@contextmanager
def running_lab(scratch, language="en"):
    folder = scratch / "ders notları"
    with serving(folder, scratch, language) as (address, token), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=QUIET)
        yield Lab(browser, folder, address, token)
        browser.close()


class Lab:
    def __init__(self, browser, folder, address, token):
        self.browser, self.folder, self.address, self.token = browser, folder, address, token
        self._numbers = count()

    @contextmanager
    def open(self, path, viewport=LAPTOP, dark=False):
        """A page on one notebook, with its kernel ready. Nothing has been run."""
        page = self.browser.new_page(viewport=viewport)
        workspace = f"w{next(self._numbers)}"
        page.goto(f"{self.address}/lab/workspaces/{workspace}/tree/{path}?token={self.token}")
        session = "window.jupyterapp?.shell.currentWidget?.sessionContext"
        page.wait_for_function(f"{session}?.session?.kernel?.status === 'idle'", timeout=90_000)
        theme = "JupyterLab Dark" if dark else "JupyterLab Light"
        if page.get_attribute("body", "data-jp-theme-name") != theme:
            command(page, "apputils:change-theme", theme=theme)
            expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        try:
            yield page
        finally:
            page.evaluate(f"{session}.shutdown()")
            page.close()

    @contextmanager
    def notebook(self, *cells, **options):
        """A page on a new notebook that holds these cells, after one that imports the course."""
        sources = ["import numpy as np\nimport course_lib as cl", *cells]
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        name = f"scratch{next(self._numbers)}.ipynb"
        nbformat.write(notebook, self.folder / name)
        with self.open(name, **options) as page:
            yield page


@contextmanager
def opened(browser, path, viewport=LAPTOP, folder=None, **options):
    """Fails if the page asks for anything but itself or a file in `folder`, or a script fails."""
    faults, allowed = [], (folder or path).as_uri()

    def block(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(viewport=viewport, offline=True, **options) as context:
        context.route(lambda url: not url.startswith(allowed), block)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(path.as_uri())
        yield page
    assert faults == []


def command(page, name, **arguments):
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
    )


def run_all(page):
    command(page, "notebook:run-all-cells")


def in_kernel(page, code):
    """What this code prints in the page's kernel."""
    script = """async (code) => {
      const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
      const run = kernel.requestExecute({code});
      let printed = "";
      run.onIOPub = ({content}) => { printed += content.text ?? content.evalue ?? ""; };
      await run.done;
      return printed.trim();
    }"""
    return page.evaluate(script, code)
