"""Runs in Pyodide during the build. Compiling would take much of a page's wait for Python."""

import json
import os
import sys
from base64 import b64encode
from importlib.abc import FileLoader
from importlib.util import cache_from_source
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from types import ModuleType
from typing import cast


def of_loaded_modules() -> str:
    """Each one's bytecode in base64, by its place in the standard library or among the packages."""
    found: dict[str, dict[str, str]] = {"standard": {}, "packages": {}}
    for module in list(sys.modules.values()):
        file = getattr(getattr(module, "__spec__", None), "origin", None) or ""
        if file.endswith(".py") and ".zip/" in file:  # in a zip, bytecode lies beside its source
            found["standard"][file.partition(".zip/")[2] + "c"] = _compiled(module, file)
        elif file.endswith(".py"):
            place = os.path.relpath(cache_from_source(file))
            found["packages"][place] = _compiled(module, file)
    return json.dumps(found)


def _compiled(module: ModuleType, file: str) -> str:
    source = Path("module.py")
    target = source.with_suffix(".pyc")
    source.write_bytes(cast(FileLoader, module.__loader__).get_data(file))
    compile(str(source), str(target), file, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
    return b64encode(target.read_bytes()).decode()
