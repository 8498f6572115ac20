"""Zips a built site for a USB stick. Usage: python -m dagschool_tools.offline.archive SITE ZIP"""

import json
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from dagschool_tools.offline.listing import LISTING, ZIP, listing, write_listing
from dagschool_tools.server import sitemap_at

READ_ME = Path(__file__).with_name("README.txt")
# Where `python -m http.server` listens. Material puts the reader's host name in, but keeps this port and path.
SERVED_AT = "http://127.0.0.1:8000/"


def write_zip(site: Path, target: Path) -> None:
    """A target of `SITE/dagschool.zip` is published with the site, whose manual then links to it."""
    replaced = {
        READ_ME.name: READ_ME.read_text("utf-8"),
        LISTING: json.dumps(listing(site) | {"zip": None}),
        "sitemap.xml": sitemap_at((site / "sitemap.xml").read_text("utf-8"), SERVED_AT),
    }
    left_out = {*replaced, ZIP, "sitemap.xml.gz"}
    files = {file.relative_to(site).as_posix(): file for file in sorted(site.rglob("*")) if file.is_file()}
    target.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, text in replaced.items():
            archive.writestr(f"dagschool/{name}", text)
            archive.getinfo(f"dagschool/{name}").external_attr = 0o644 << 16  # Otherwise only its owner may read it.
        for name, file in files.items():
            if name not in left_out and file.suffix != ".map":
                archive.write(file, f"dagschool/{name}")
    if target.resolve() == (site / ZIP).resolve():
        write_listing(site)


if __name__ == "__main__":
    site, target = map(Path, sys.argv[1:])
    write_zip(site, target)
    print(f"Wrote {target} ({target.stat().st_size / 1e6:.0f} MB).")
