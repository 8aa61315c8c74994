"""A plain static host, under a sub-path and with no special headers, that can be made to fail."""

import threading
from contextlib import suppress
from fnmatch import fnmatch
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host:
    def __init__(self, folder, path="/boggle/"):
        self.folder = folder
        self.missing = []
        self.garbled = []
        self.held = []
        self.released = threading.Event()
        self.requests = []
        host = self

        def matches(name, patterns):
            return any(fnmatch(name, pattern) for pattern in patterns)

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.requests.append(self.path)
                if matches(self.path, host.held):
                    host.released.wait(60)
                self.directory = str(host.folder)
                with suppress(ConnectionError):
                    if not self.path.startswith(path) or matches(self.path, host.missing):
                        return self.send_error(404)
                    if self.path.endswith("/index.html"):  # as hosts with "clean" addresses do
                        self.send_response(308)
                        self.send_header("Location", path)
                        return self.end_headers()
                    is_garbled = matches(self.path, host.garbled)
                    self.path = "/index.html" if is_garbled else self.path[len(path) - 1 :]
                    return super().do_GET()

            def end_headers(self):
                # The HTTP cache must not be what makes an offline test pass.
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{path}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
