"""The functions that static/table/form.js calls. Each returns JSON."""

import json
from base64 import b64encode
from copy import deepcopy

from pcalesson.folders import DATA
from pcalesson.tables.loading import File, in_words

from .desk import Desk
from .downloads import FILES
from .figures import figure_to_download
from .offers import EXAMPLES
from .view import view

STEPS = {
    "choose": Desk.choose,
    "set_option": Desk.set_option,
    "answer": Desk.answer,
    "act": Desk.act,
    "undo": Desk.undo,
}

_desks: list[Desk] = []  # the one that is open, if any


def open_file(name: str, content: bytes) -> str:
    return _open(File(name, content), {})


def open_pasted(content: bytes) -> str:
    return _open(File("pasted", content, is_pasted=True), {})


def open_example(name: str) -> str:
    example = EXAMPLES[name]
    return _open(File(str(DATA / example.file)), deepcopy(example.options))


def take_step(name: str, arguments: str) -> str:
    """`arguments` is a list, in JSON."""
    (desk,) = _desks
    STEPS[name](desk, *json.loads(arguments))  # type: ignore[operator]
    return _as_json(view(desk))


def window(top: int, left: int, height: int, width: int) -> str:
    model = _desks[0].model if _desks else None
    return _as_json(model and model.window(top, left, height, width))


def find(text: str, row: int, column: int) -> str:
    model = _desks[0].model if _desks else None
    return _as_json(model and model.find(text, row, column))


def whole_figure(name: str) -> str:
    (desk,) = _desks
    return _as_json(figure_to_download(*desk.result(), name))


def download(name: str) -> str:
    """The file's content in base64, or else the problem."""
    (desk,) = _desks
    try:
        return _as_json({"content": b64encode(FILES[name](*desk.result())).decode()})
    except (ValueError, MemoryError) as error:
        return _as_json({"problem": in_words(error)})


def _open(file: File, options: dict[str, object]) -> str:
    _desks.clear()  # two large tables may not fit in memory
    _desks.append(Desk(file, options))
    return _as_json(view(_desks[0]))


def _as_json(content: object) -> str:
    return json.dumps(content, allow_nan=False)
