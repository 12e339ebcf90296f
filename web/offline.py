"""The service worker, which must know the files of its own build."""

import json
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from . import HERE
from .files import write


def add_service_worker(site: Path) -> None:
    """Comes last. Its text changes with any file of the site, so browsers then replace it."""
    pages = sorted(site.rglob("*.html"))
    assets = sorted(path for path in site.glob("assets/**/*") if path.is_file())
    build = {
        "id": sha256(b"".join(page.read_bytes() for page in pages)).hexdigest()[:8],
        "pages": [quote(path.relative_to(site).as_posix()) for path in pages],
        "assets": [quote(path.relative_to(site).as_posix()) for path in assets],
    }
    code = (HERE / "static" / "offline.js").read_text("utf-8")
    # A service worker serves only its own folder, so it lies at the site's root.
    write(site / "offline.js", f"const BUILD = {json.dumps(build)};\n{code}".encode())
