"""Show a function's real source in a notebook."""

import inspect
import re
import textwrap
from collections.abc import Callable

from ..locale import _

IN_SOURCE = "in a step's source"  # stays English: it is the context of these messages
PROSE = re.compile(
    r'^(?P<indent> +)"""(?P<docstring>(?s:.*?))"""|  # (?P<comment>.+)', re.MULTILINE
)


def show_source(function: Callable[..., object]) -> None:
    """Display the code of `function`, highlighted. Where there is no IPython, print it."""
    code = PROSE.sub(_translated, inspect.getsource(function))
    try:
        from IPython.display import display
    except ModuleNotFoundError:
        print(code, end="")
        return
    bundle = {"text/markdown": f"```python\n{code}```", "text/plain": code}
    display(bundle, raw=True)


def message_in(prose: re.Match[str]) -> str:
    """The words of a docstring or a comment, by which the catalogue knows it."""
    return prose["comment"] or inspect.cleandoc(prose["docstring"])


def _translated(prose: re.Match[str]) -> str:
    """What the catalogue lacks, such as a learner's own comment, stays as it was written."""
    message = message_in(prose)
    words = _(message, IN_SOURCE)
    if words == message:
        return prose[0]
    if prose["comment"]:
        return f"  # {words}"
    ending = "\n" if "\n" in words else ""
    return textwrap.indent(f'"""{words}{ending}"""', prose["indent"])
