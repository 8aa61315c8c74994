"""Static hosts for the site: a plain one that can be made to fail, and nginx as it comes."""

import re
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Host:
    """Serves under a sub-path, with no special headers. Each fault is a list of path patterns."""

    def __init__(self, folder, path="/boggle/"):
        self.released = threading.Event()
        self.reset(folder)
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def has(self, fault):
                return any(fnmatch(self.path, pattern) for pattern in fault)

            def do_GET(self):
                released, is_held = host.released, self.has(host.held)
                host.requests.append(self.path)
                if is_held:
                    released.wait()
                if not host.is_down:
                    with suppress(ConnectionError):
                        self.answer()

            def answer(self):
                name = self.path.removeprefix(path).partition("?")[0]
                file = Path(host.folder, "" if self.has(host.garbled) else name)
                file = file / "index.html" if file.is_dir() else file
                if not self.path.startswith(path) or self.has(host.missing) or not file.is_file():
                    return self.send_error(404)
                if self.has(host.unavailable):
                    return self.send_error(503)
                if self.path.endswith("/index.html"):  # as hosts with "clean" addresses do
                    self.send_response(308)
                    self.send_header("Location", path)
                    return self.end_headers()
                body = bytearray(file.read_bytes())
                for pattern, script in host.prefaces.items():
                    if self.has([pattern]):
                        body[:0] = script.encode()
                if self.has(host.halved):
                    # Half of a script could by chance be a whole one.
                    body[len(body) // 2 :] = b"\n(" if name.endswith(".js") else b""
                if self.has(host.flipped):
                    body[len(body) // 2] ^= 1
                is_lasting = re.search(r"-[0-9a-f]{12}", name)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(file))
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", host.caching if is_lasting else "no-store")
                self.end_headers()
                return self.wfile.write(body)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{path}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def reset(self, folder):
        self.folder = folder
        self.missing = []
        self.unavailable = []
        self.garbled = []  # answered with the front page
        self.halved = []  # as during an upload
        self.flipped = []  # the right size, with one wrong bit
        self.prefaces = {}  # a script to run first, by the pattern of a worker's path
        self.is_down = False
        # By default the HTTP cache must not be what makes an offline test pass.
        self.caching = "no-store"
        self.requests = []
        self.hold_only()  # `held` is a fault too, which lasts until `released` is set

    def hold_only(self, *patterns):
        """Answers the requests that were held, and holds those for `patterns` from now on."""
        self.held = list(patterns)
        earlier, self.released = self.released, threading.Event()
        earlier.set()

    def was_asked_for(self, pattern):
        if any(fnmatch(path, pattern) for path in self.requests):
            return True
        files = map(str, Path(self.folder).rglob("*"))
        assert any(fnmatch(file, pattern) for file in files), f"the site has no {pattern}"
        return False

    def stop(self):
        """Hangs up on every request from now on. The port stays this host's."""
        self.is_down = True
        self.released.set()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def nginx(program, folder, scratch):
    """Yields the URL of `folder` on nginx, with the types that it was installed with."""
    flags = subprocess.run([program, "-V"], capture_output=True, text=True, check=True).stderr
    types = Path(re.search(r"--conf-path=(\S+)", flags)[1]).with_name("mime.types")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (scratch / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid "{scratch}/pid"; events {{}}
        http {{
            include "{types}"; default_type application/octet-stream; gzip on; access_log off;
            {" ".join(f'{kind}_temp_path "{scratch}";' for kind in kinds)}
            server {{ listen 127.0.0.1:{port}; root "{folder}"; }}
        }}""")
    with subprocess.Popen([program, "-e", "stderr", "-c", scratch / "nginx.conf"]) as server:
        try:
            while not (scratch / "pid").exists():  # written once it listens
                assert server.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()
