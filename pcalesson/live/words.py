"""The words of a live figure's script, which holds none. The script fills in each {name}."""

from ..locale import _, listed


def figure_words() -> dict[str, str]:
    return {
        "reveal": _("Reveal"),
        "startAgain": _("Start again", "a figure"),
        "play": _("Play"),
        "pause": _("Pause"),
        "stepDown": _("One step down"),
        "stepUp": _("One step up"),
        "view": _("3D view"),
        "dragToTurn": _("drag to turn"),
        "ring": _("ring"),
        "numberedRing": _("ring {number}"),
        "sampleInGroup": _("{name}: {group}"),
        "failed": _("This picture could not be drawn. {error}"),
        "comma": listed(["", ""]),
    }


def notebook_words() -> dict[str, str]:
    return {
        "restarted": _(
            "Python was restarted, so this figure cannot move. Choose Run ▸ Run All Cells."
        ),
        # With no kernel, JupyterLab's plain Run All Cells starts one but runs only the first cell.
        "shutDown": _(
            "Python was shut down, so this figure cannot move. "
            "Choose Run ▸ Restart Kernel and Run All Cells."
        ),
        "waiting": _("Waiting for Python. If no cell is running, choose Run ▸ Run All Cells."),
    }
