"""JupyterLab, set up for the course. Its token and its loopback-only address are left alone."""

from pathlib import Path
from typing import Any

from jupyter_server.serverapp import aliases, flags
from jupyterlab.labapp import LabApp
from jupyterlab_server import settings_utils, translations_handler

from ..locale import ENGLISH, _, current

OFFLINE = [
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
]
PLUGINS_OFF = [
    # Its offer of news would cover the first lesson.
    "@jupyterlab/apputils-extension:announcements",
    # It fetches the tab's icon twice for each frame of a drag, and makes that icon flicker.
    "@jupyterlab/application-extension:faviconbusy",
]


def is_lab_option(option: str) -> bool:
    """Is this one of JupyterLab's flags, or one of its settings with =value?"""
    name, has_value, _ = option.removeprefix("-").removeprefix("-").partition("=")
    known = {**aliases, **LabApp.aliases} if has_value else {**flags, **LabApp.flags}
    names = [one for key in known for one in (key if isinstance(key, tuple) else [key])]
    return option.startswith("-") and (name in names or bool(has_value and "." in name))


def serve(folder: Path, first_page: Path, more_options: list[str], last_word: str) -> None:
    """Run until stopped. `last_word` is printed after Jupyter's own lines, where it is seen."""
    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{first_page.relative_to(folder).as_posix()}",
        "--ServerApp.allow_root=True",  # a container or a fresh cloud machine has no other user
        *OFFLINE,
        *more_options,
    ]
    if current() != ENGLISH:
        _set_default_locale(_("en", "this language's name in JupyterLab's language packs"))
    server = LabApp.initialize_server(options, tornado_settings={"page_config_hook": _quieter})
    if last_word:
        server.io_loop.add_callback(print, f"\n{last_word}\n", flush=True)
    server.start()


def _set_default_locale(locale: str) -> None:
    """For this server alone. A language that the user has chosen in Settings still comes first.

    JupyterLab has no option for it, and an override of the setting would leave half of the menus.
    """
    for module in settings_utils, translations_handler:
        vars(module)["SYS_LOCALE"] = locale


def _quieter(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), *PLUGINS_OFF]}
