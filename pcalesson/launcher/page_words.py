"""A Jupyter server extension: the page gets the slide show's words, and a font for Chinese.

jupyter/slides/slides.js reads both from the page's settings. Installing the package turns this on.
"""

import re

lazy from jupyter_server.base.handlers import FileFindHandler
lazy from jupyter_server.serverapp import ServerApp

from ..locale import _, language_tag, languages, using
from ..plots.fonts import FAMILY, FILE

FONTS = "pcalesson/fonts/"


def slide_show_words() -> dict[str, str]:
    return {
        "name": _("Slide show"),
        "start": _("Start Slide Show"),
        "caption": _("Present this notebook as slides, from the selected cell"),
        "leave": _("Leave (Esc)"),
        "previous": _("‹ Previous"),
        "next": _("Next ›"),
    }


def _load_jupyter_server_extension(server: ServerApp) -> None:
    words = {}
    for code in languages():
        with using(code):
            words[language_tag()] = slide_show_words()
    fonts = server.base_url + FONTS
    page = server.web_app.settings.setdefault("page_config_data", {})
    page["pcalesson"] = {"words": words, "font": {"family": FAMILY, "url": fonts + FILE.name}}
    route = re.escape(fonts) + f"({re.escape(FILE.name)})"
    server.web_app.add_handlers(".*", [(route, FileFindHandler, {"path": str(FILE.parent)})])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
