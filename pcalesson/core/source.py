"""Show a function's real source in a notebook."""

import inspect
from collections.abc import Callable

from IPython.display import display


def show_source(function: Callable[..., object]) -> None:
    """Display the code of `function`, highlighted."""
    code = inspect.getsource(function)
    bundle = {"text/markdown": f"```python\n{code}```", "text/plain": code}
    display(bundle, raw=True)
