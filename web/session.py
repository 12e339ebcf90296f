"""Runs a lesson's cells in the page, where Python has NumPy and no other library.

A statement that needs another library is passed over, and so is any that needs its result.
"""

import ast
import dis
import json
import linecache
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from traceback import TracebackException
from types import CodeType
from typing import Any

Output = dict[str, Any]  # as in a notebook's file

MOST_CHARACTERS = 20_000  # of one output
LIBRARIES = {"matplotlib": "Matplotlib", "PIL": "Pillow", "sklearn": "scikit-learn"}
LACKING = "This cell needs {}, which the Python in this page does not have."


class Printed(StringIO):
    """What a cell prints, up to a limit, so that an endless loop cannot fill the memory."""

    def write(self, text: str) -> int:
        room = MOST_CHARACTERS - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}\n(The rest is left out.)")
        return len(text)


class Session:
    def __init__(self) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.lacking: dict[str, str] = {}  # a name that could not be made -> the library it needs
        self.sources: list[str] = []  # the cells that have run, from the top of the lesson
        self.before: list[tuple[dict[str, Any], dict[str, str]]] = []  # both dicts, before each

    def rewind(self, sources: Iterable[str]) -> int:
        """Go back to the first of these cells that must run, and return its number.

        That is the first one that is new or has changed, or else the last.
        """
        above = list(sources)[:-1]
        first = 0
        while first < min(len(above), len(self.sources)) and above[first] == self.sources[first]:
            first += 1
        if first < len(self.sources):
            names, self.lacking = self.before[first]
            self.names.clear()  # the learner's functions hold on to this very dict
            self.names.update(names)
            del self.sources[first:], self.before[first:]
        return first

    def run(self, source: str) -> str:
        """Run the next cell. Returns its status and its outputs, in JSON."""
        file = f"<cell {len(self.sources)}>"
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        self.sources.append(source)
        self.before.append((dict(self.names), dict(self.lacking)))
        printed = Printed()
        with redirect_stdout(printed), redirect_stderr(printed):
            try:
                status, outputs = self._run_statements(source, file)
            except BaseException as error:  # such as the SystemExit of exit()
                status, outputs = "error", [_error(error)]
        if text := printed.getvalue():
            outputs.insert(0, _stream("stdout", text))
        return json.dumps({"status": status or _verdict(outputs), "outputs": outputs})

    def _run_statements(self, source: str, file: str) -> tuple[str, list[Output]]:
        value, needs = None, None
        for statement in _statements(source, file):
            if isinstance(statement, ast.Expr):
                code = compile(ast.Expression(statement.value), file, "eval")
            else:
                code = compile(ast.Module([statement], []), file, "exec")
            try:
                value = eval(code, self.names)
            except (ModuleNotFoundError, NameError) as error:
                if not (library := self._library_behind(error)):
                    raise
                self._do_without(code, library)
                if not isinstance(statement, ast.Import | ast.ImportFrom):
                    needs = needs or library
        if needs:
            return "lacking", [_stream("stderr", LACKING.format(LIBRARIES.get(needs, needs)))]
        return "", [] if value is None else [_result(value)]

    def _library_behind(self, error: ModuleNotFoundError | NameError) -> str | None:
        name = error.name or ""
        if isinstance(error, NameError):
            return self.lacking.get(name)
        library = name.split(".")[0]
        return None if library in ("numpy", "pcalesson") else library

    def _do_without(self, code: CodeType, library: str) -> None:
        """Forget the names that `code` would have set, so that no older value stands in."""
        for step in dis.get_instructions(code):
            if step.opname == "STORE_NAME":
                self.names.pop(step.argval, None)
                self.lacking[step.argval] = library


def _statements(source: str, file: str) -> Iterator[ast.stmt]:
    """An import of several names becomes one import for each, since only some may fail."""
    for statement in ast.parse(source, file).body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in list(statement.names):
                statement.names = [alias]
                yield statement
        else:
            yield statement


def _verdict(outputs: list[Output]) -> str:
    """The status of the last feedback, whether the cell printed it or ended in it."""
    text = "\n".join(output.get("text") or output["data"]["text/plain"] for output in outputs)
    marks = {"✓": "right", "✗": "wrong", "○": "waiting"}
    return next(
        (marks[line[0]] for line in reversed(text.splitlines()) if line[:1] in marks), "ran"
    )


def _stream(name: str, text: str) -> Output:
    return {"output_type": "stream", "name": name, "text": text}


def _result(value: object) -> Output:
    text = Printed()
    text.write(repr(value))
    data = {"text/plain": text.getvalue()}
    return {"output_type": "execute_result", "data": data, "metadata": {}, "execution_count": None}


def _error(error: BaseException) -> Output:
    """The error, after the last few lines of the lesson's own code that led to it."""
    report = TracebackException.from_exception(error)
    own = [step for step in report.stack if step.filename.startswith("<cell")][-3:]
    lines = [f"Line {step.lineno}: {step.line}" for step in own]
    lines.append("".join(report.format_exception_only()).rstrip()[:MOST_CHARACTERS])
    name, words = type(error).__name__, str(report)[:MOST_CHARACTERS]
    return {"output_type": "error", "ename": name, "evalue": words, "traceback": lines}
