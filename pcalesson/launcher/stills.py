"""What a saved notebook keeps of an explorer."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_stills(model: dict[str, Any], **_: Any) -> None:
    """Jupyter's pre-save hook: where an output has a still, store that and not the widget.

    A stored widget would reopen as "model not found".
    """
    if model["type"] == "notebook":
        for cell in model["content"]["cells"]:
            for output in cell.get("outputs", []):
                if "image/png" in output.get("data", {}):
                    output["data"].pop(WIDGET_VIEW, None)
