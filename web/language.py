"""The site's language, whose words are data in languages/."""

import tomllib

from . import HERE

CODE = "en"
_WORDS = tomllib.loads((HERE / "languages" / f"{CODE}.toml").read_text("utf-8"))
RUN_ALL: str = _WORDS["run_all"]
FORMULA: str = _WORDS["formula"]
SEARCH: dict[str, object] = _WORDS["search"]  # for static/search.js
