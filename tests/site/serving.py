"""Serve a folder on loopback, under a sub-path, as a plain static host would."""

import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/a/course/"
SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {
        "viewport": {"width": 375, "height": 667},
        "device_scale_factor": 2,
        "is_mobile": True,
        "has_touch": True,
    },
}


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        return super().send_head()

    def copyfile(self, source, sink):
        while chunk := source.read(16_384):
            self.server.carry(len(chunk))
            sink.write(chunk)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    bits_a_second = None
    _line, _free_at = threading.Lock(), 0

    def carry(self, size):
        """All connections share one line. A browser's own throttle would leave out its workers."""
        if self.bits_a_second:
            with self._line:
                end = max(self._free_at, time.monotonic() - 0.002) + 8 * size / self.bits_a_second
                self._free_at = end
            time.sleep(max(0, end - time.monotonic()))

    def handle_error(self, *arguments):
        if not isinstance(sys.exception(), ConnectionError):  # a browser may drop a download
            super().handle_error(*arguments)


@contextmanager
def served(folder, bits_a_second=None):
    """Yields the folder's address, which ends with a slash."""
    with _Server(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.bits_a_second = bits_a_second
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
