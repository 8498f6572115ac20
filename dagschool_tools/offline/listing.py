"""Lists a built site's files with their hashes, for Save for offline. `web/offline/download.ts` reads the list."""

import json
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path
from typing import Any

from dagschool_tools.bundling import ASSETS, STOCK_FILES
from dagschool_tools.server import sitemap_at, sitemap_urls

LISTING = "offline.json"
ZIP = "dagschool.zip"

# No page asks for these, or else the service worker answers for itself. Hosts often hide names that start with a dot.
_LEFT_OUT = (LISTING, ZIP, "service-worker.js", "sitemap.xml*", "404.html", "*.map", ".*", "*/.*", "assets/*/lunr/*")
_NOTEBOOKS = ("lite/*", *(f"{ASSETS}/pyodide-*/{name}" for name in STOCK_FILES))


def listing(site: Path) -> dict[str, Any]:
    parts: dict[str, list[dict[str, object]]] = {"course": [], "notebooks": []}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if file.is_file() and not _matches(path, _LEFT_OUT):
            data = file.read_bytes()
            entry = {"path": path, "hash": sha256(data).hexdigest()[:16], "size": len(data)}
            parts["notebooks" if _matches(path, _NOTEBOOKS) else "course"].append(entry)
    pages = sitemap_urls(sitemap_at((site / "sitemap.xml").read_text("utf-8"), ""))
    return {"format": 1, **parts, "pages": pages, "zip": (site / ZIP).stat().st_size if (site / ZIP).exists() else None}


def write_listing(site: Path) -> None:
    """Call it after the last change to the site."""
    (site / LISTING).write_text(json.dumps(listing(site), separators=(",", ":")), "utf-8")


def _matches(path: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(path, pattern) for pattern in patterns)
