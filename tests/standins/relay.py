"""A bad connection: it passes bytes to a service on loopback, and cuts event streams short."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


@contextmanager
def cutting_relay(url, cuts):
    """Each event stream is cut after as many bytes as the next of `cuts`, until none is left."""

    class Relay(BaseRequestHandler):
        def handle(self):
            allowed = None
            with suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(url).port)) as service:
                while allowed != 0:
                    sender = select.select([self.request, service], [], [])[0][0]
                    if not (data := sender.recv(65536)):
                        return
                    if sender is self.request:
                        allowed = cuts.pop(0) if cuts and b"/events HTTP" in data else None
                        service.sendall(data)
                    else:
                        self.request.sendall(data[:allowed])
                        allowed = allowed and max(0, allowed - len(data))

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
