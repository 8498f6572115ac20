"""A web server for the built site, good for one learner or a room of them."""

import gzip
import mimetypes
import re
import socket
import sys
import threading
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import quote, unquote, urlsplit

# The built-in table, because the one in Windows' registry may call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".mjs": "text/javascript"}
_ALREADY_COMPRESSED = {".gz", ".jpg", ".pack", ".png", ".webp", ".whl", ".woff2", ".zip"}
# Our bundle, Pyodide's versioned folder and Material's bundle: a new content gets a new name.
_NEVER_CHANGES = re.compile(r"assets/(dagschool/(?!manifest|third-party).*|.*\.[0-9a-f]{8}\.min\.(css|js))")


class SiteServer(ThreadingHTTPServer):
    """Serves the folder at the path `base`, which begins and ends with a slash."""

    request_queue_size = 256  # Thirty browsers open six connections each.
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.

    def __init__(self, folder: Path, host: str = "127.0.0.1", port: int = 0, base: str = "/") -> None:
        self.folder, self.base = folder.resolve(), base
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._gzipped: dict[Path, tuple[str, bytes]] = {}
        self._locks: dict[Path, threading.Lock] = {}
        super().__init__((host, port), _Handler)

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # `HTTPServer` would also look its name up, which hangs on a bad network.

    def url(self, host: str | None = None) -> str:
        host = host or str(self.server_address[0])
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}{self.base}"

    def gzipped(self, file: Path, version: str) -> bytes:
        """Compressed once, however many ask at the same moment."""
        with self._locks.setdefault(file, threading.Lock()):
            if self._gzipped.get(file, ("",))[0] != version:
                self._gzipped[file] = version, gzip.compress(file.read_bytes(), 6)
            return self._gzipped[file][1]

    def compress_runtime(self) -> None:
        """Do this while the learner opens a browser, so that the first visit does not wait for it."""
        for file in self.folder.glob("assets/dagschool/*/*.wasm"):
            self.gzipped(file, _version(file))


def sitemap_urls(sitemap: str) -> list[str]:
    return re.findall(r"<loc>(.*?)</loc>", sitemap)


def sitemap_at(sitemap: str, root: str) -> str:
    """The sitemap as it would be had the site been built for this address."""
    built_for = min(sitemap_urls(sitemap), key=len, default="")
    return sitemap.replace(f"<loc>{built_for}", f"<loc>{escape(root)}")


def _version(file: Path) -> str:
    stat = file.stat()
    return f'W/"{stat.st_mtime_ns:x}-{stat.st_size:x}"'


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reader who leaves in mid-download is no error.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        path = unquote(url.path)
        name = path.removeprefix(self.server.base) + ("index.html" if path.endswith("/") else "")
        file = self._find(name) if path.startswith(self.server.base) else None
        if file is None:
            page = self.server.folder / "404.html"
            self._send(HTTPStatus.NOT_FOUND, page.read_bytes() if page.exists() else b"Not found", _type_of(page))
        elif file.is_dir():
            folder = self.server.base + quote(f"{file.relative_to(self.server.folder).as_posix()}/")
            self._send(HTTPStatus.FOUND, b"", {"Location": folder + (url.query and f"?{url.query}")})
        elif name == "sitemap.xml":
            self._send(HTTPStatus.OK, self._sitemap(file), _type_of(file) | {"Cache-Control": "no-cache"})
        else:
            self._send_file(file, forever=bool(_NEVER_CHANGES.fullmatch(name)))

    do_HEAD = do_GET

    def _find(self, name: str) -> Path | None:
        try:
            file = (self.server.folder / name).resolve(strict=True)
        except (OSError, ValueError):
            return None
        return file if file.is_relative_to(self.server.folder) else None

    def _sitemap(self, file: Path) -> bytes:
        """Material changes page without a reload, and so keeps Python running, only for addresses listed here."""
        here = f"http://{self.headers['Host']}{self.server.base}" if self.headers["Host"] else self.server.url()
        return sitemap_at(file.read_text("utf-8"), here).encode()

    def _send_file(self, file: Path, forever: bool) -> None:
        version = _version(file)
        caching = "max-age=31536000, immutable" if forever else "no-cache"
        headers = _type_of(file) | {"ETag": version, "Cache-Control": caching, "Vary": "Accept-Encoding"}
        if self.headers["If-None-Match"] == version:
            self._send(HTTPStatus.NOT_MODIFIED, None, headers)
        elif "gzip" in self.headers.get("Accept-Encoding", "") and file.suffix not in _ALREADY_COMPRESSED:
            self._send(HTTPStatus.OK, self.server.gzipped(file, version), headers | {"Content-Encoding": "gzip"})
        else:
            self._send(HTTPStatus.OK, file.read_bytes(), headers)

    def _send(self, status: HTTPStatus, body: bytes | None, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if body is not None:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if body and self.command == "GET":
            self.wfile.write(body)


def _type_of(file: Path) -> dict[str, str]:
    return {"Content-Type": _TYPES.get(file.suffix, "application/octet-stream")}
