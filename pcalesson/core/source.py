"""Show a function's real source in a notebook."""

import inspect
from collections.abc import Callable


def show_source(function: Callable[..., object]) -> None:
    """Display the code of `function`, highlighted. Where there is no IPython, print it."""
    code = inspect.getsource(function)
    try:
        from IPython.display import display
    except ModuleNotFoundError:
        print(code, end="")
        return
    bundle = {"text/markdown": f"```python\n{code}```", "text/plain": code}
    display(bundle, raw=True)
