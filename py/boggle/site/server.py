"""A local server for the built site: static files, compressed, with the right types."""

import gzip
import re
import sys
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any

from ..model.errors import BoggleError
from .cache import files_in

# The endings that every host serves. The site has no others.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".xml": "application/xml",
    ".json": "application/json",
    ".bin": "application/octet-stream",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
_COMPRESSED_ALREADY = {".bin", ".png", ".woff2"}
_NAMED_BY_CONTENT = re.compile(r"-[0-9a-f]{12}[/.]")
# The page has its own policy in a meta tag, which does not reach the workers.
_WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"


@lru_cache(maxsize=256)
def _compressed(path: Path, _modified: int) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


def compressed(path: Path) -> bytes | None:
    is_worth_it = path.suffix not in _COMPRESSED_ALREADY
    return _compressed(path, path.stat().st_mtime_ns) if is_worth_it else None


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    types = TYPES

    def send_head(self) -> BytesIO | None:
        path = Path(self.translate_path(self.path))
        if path.is_dir() and not self.path.partition("?")[0].endswith("/"):
            super().send_head()  # which redirects, since a page finds its files from its folder
            return None
        try:
            path = path / "index.html" if path.is_dir() else path
            packed = compressed(path) if "gzip" in self.headers.get("Accept-Encoding", "") else None
            body = packed or path.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        lasting = _NAMED_BY_CONTENT.search(self.path)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.types.get(path.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("X-Content-Type-Options", "nosniff")
        if packed:
            self.send_header("Content-Encoding", "gzip")
        if path.suffix == ".js":
            self.send_header("Content-Security-Policy", _WORKER_POLICY)
        self.end_headers()
        return BytesIO(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # a closed tab
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # Elsewhere this only skips the wait after a restart. On Windows it would share a busy port.
    allow_reuse_address = sys.platform != "win32"
    allow_reuse_port = False

    def __init__(self, folder: Path, port: int) -> None:
        self.folder = folder
        try:
            super().__init__(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))
        except OSError as error:
            raise BoggleError(
                f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            ) from None
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def compress_ahead(self) -> None:
        """So that the first visitor does not wait for it."""
        for path in files_in(self.folder):
            if path.suffix in (".js", ".css"):
                compressed(path)

    def serve_until_stopped(self) -> None:
        with suppress(KeyboardInterrupt):
            self.serve_forever()
