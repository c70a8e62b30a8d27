"""Open JupyterLab on a working folder."""

import json
import os
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from course_lib.editions.notebooks import START_PAGE
from course_lib.i18n import language


def open_lab(folder: Path, options: list[str]) -> None:
    """Serve until stopped. The token is on even if the user's Jupyter settings turn it off."""
    from jupyterlab.labapp import LabApp

    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    with TemporaryDirectory() as defaults:
        _suggest_menu_language(Path(defaults))
        LabApp.launch_instance(  # type: ignore[no-untyped-call]
            [
                f"--ServerApp.root_dir={folder.resolve()}",
                f"--LabApp.default_url=/lab/tree/{START_PAGE}",
                f"--IdentityProvider.token={token}",
                *options,
            ]
        )


def _suggest_menu_language(folder: Path) -> None:
    """A default for this server alone. No setting is changed, and the user's own choice wins.

    English is named too: with the packs installed, menus would follow the system's language.
    """
    from jupyterlab_server import settings_utils
    from jupyterlab_server.translation_utils import get_language_packs

    packs, _problems = get_language_packs()
    locale = next((name for name in sorted(packs) if name.split("_")[0] == language()), "en")
    # The server words some menus itself, and reads no default but the system's.
    settings_utils.SYS_LOCALE = locale  # type: ignore[attr-defined]
    (folder / "labconfig").mkdir()
    defaults = {"@jupyterlab/translation-extension:plugin": {"locale": locale}}
    (folder / "labconfig" / "default_setting_overrides.json").write_bytes(
        json.dumps(defaults).encode()
    )
    paths = [str(folder), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
