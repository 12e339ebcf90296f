"""A Jupyter server extension: a saved notebook keeps each explorer's still, and not its widget.

A stored widget would reopen as "model not found". Installing the package turns this on.
"""

from typing import Any

lazy from jupyter_server.serverapp import ServerApp

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CARD = "pcalesson-practice"  # in the metadata of a card's output


def keep_stills(notebook: dict[str, Any]) -> None:
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            if _is_an_explorer(output) or _is_a_practice_card(output):
                del output["data"][WIDGET_VIEW]


def _is_an_explorer(output: dict[str, Any]) -> bool:
    """Ours are a widget, a still and a description, which is also the still's alt text."""
    data = output.get("data", {})
    if set(data) != {WIDGET_VIEW, "image/png", "text/plain"}:
        return False
    return output.get("metadata", {}).get("image/png", {}).get("alt") == "".join(data["text/plain"])


def _is_a_practice_card(output: dict[str, Any]) -> bool:
    """Its still is a line of text."""
    return WIDGET_VIEW in output.get("data", {}) and CARD in output.get("metadata", {})


def _before_saving(model: dict[str, Any], **_: object) -> None:
    if model.get("type") == "notebook" and "content" in model:
        keep_stills(model["content"])


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.contents_manager.register_pre_save_hook(_before_saving)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
