"""`boggle serve`'s server, with a meter on its line, and a way to slow it or stop compressing."""

import threading
import time
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any

from boggle.site.server import TYPES, SiteHandler, SiteServer

_PACKET_BYTES = 8192
_LATENCY_SECONDS = 0.02


class MeteredHost(SiteServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, 0)
        self.RequestHandlerClass = partial(_Handler, directory=str(folder))
        self.compresses = True
        self.bits_a_second: float | None = None
        self.sent: list[tuple[float, int]] = []
        """When each body was asked for, and its size on the line."""
        self._line = threading.Lock()
        self._free_at = 0.0

    def wait_for_the_line(self, size: int, bits_a_second: float) -> None:
        """All connections share one line, and take turns."""
        with self._line:
            # Sleeps overrun, so a sender that is a little late still has its turn.
            self._free_at = max(self._free_at, time.monotonic() - 0.005) + size * 8 / bits_a_second
            until = self._free_at
        time.sleep(max(0, until - time.monotonic()))


class _Handler(SiteHandler):
    server: MeteredHost
    types = TYPES | {".mjs": "text/javascript", ".wasm": "application/wasm"}  # stock Pyodide's

    def send_head(self) -> BytesIO | None:
        if not self.server.compresses:
            del self.headers["Accept-Encoding"]
        if self.server.bits_a_second:
            time.sleep(_LATENCY_SECONDS)
        return super().send_head()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        body, speed = source.read(), self.server.bits_a_second
        self.server.sent.append((time.time(), len(body)))
        if not speed:
            outputfile.write(body)
            return
        for start in range(0, len(body), _PACKET_BYTES):
            packet = body[start : start + _PACKET_BYTES]
            self.server.wait_for_the_line(len(packet), speed)
            outputfile.write(packet)
