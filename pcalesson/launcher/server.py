"""JupyterLab, set up for the course. Its token and its loopback-only address are left alone."""

from pathlib import Path
from typing import Any

from jupyterlab.labapp import LabApp

OPTIONS = [
    "--LabApp.default_url=/lab/tree/00_start_here.ipynb",
    "--FileContentsManager.pre_save_hook=pcalesson.saving.keep_stills",
]
OFFLINE = [
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
]


def _without_news(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Keep JupyterLab's offer of news from covering the first lesson."""
    news = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), news]}


def serve(folder: Path, more_options: list[str]) -> None:
    options = [f"--ServerApp.root_dir={folder}", *OPTIONS, *OFFLINE, *more_options]
    LabApp.initialize_server(options, tornado_settings={"page_config_hook": _without_news}).start()
