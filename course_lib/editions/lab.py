"""Open JupyterLab on a working folder."""

import os
import secrets
from pathlib import Path

from course_lib.editions.notebooks import START_PAGE


def open_lab(folder: Path, options: list[str]) -> None:
    """Serve until stopped. The token is on even if the user's Jupyter settings turn it off."""
    from jupyterlab.labapp import LabApp

    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{START_PAGE}",
            f"--IdentityProvider.token={token}",
            *options,
        ]
    )
