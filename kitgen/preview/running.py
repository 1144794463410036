"""Starts and stops a preview: its socket, its watcher and its server."""

import errno
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from kitgen import api
from kitgen.model.problems import refusal
from kitgen.model.request import KitRequest
from kitgen.preview.server import make_app
from kitgen.preview.session import Session
from kitgen.preview.watching import Watcher

HOST = "127.0.0.1"


@contextmanager
def previewing(request: KitRequest, port: int) -> Iterator[tuple[str, Session]]:
    """Serves the kit while the block runs, and gives its address. Raises KitError if it cannot start."""
    folders = _folders_read(request)
    session = Session(request)
    stop = threading.Event()
    watcher = Watcher(folders, session, stop)
    with _listening(port) as listener, api.readings_kept():
        port = listener.getsockname()[1]
        app = make_app(session, port, stop.is_set)
        server = uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none", interface="asgi3"))
        watching = threading.Thread(target=watcher.run, daemon=True)
        serving = threading.Thread(target=server.run, args=([listener],), daemon=True)
        watching.start()
        try:
            watcher.started.wait(10)  # before the first reading, so that no save falls between the two
            session.refresh()
            serving.start()
            yield f"http://{HOST}:{port}/", session
        finally:
            stop.set()
            server.should_exit = True
            session.close()
            for thread in (watching, serving):
                if thread.is_alive():
                    thread.join(5)


def _folders_read(request: KitRequest) -> list[Path]:
    font_folders = [font.parent for font in (*request.choices.fonts, *request.choices.fallback_fonts)]
    return list(dict.fromkeys([api.find_kit(request).folder, *request.choices.allowed, *font_folders]))


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as failure:
        why = f"cannot be used: {os.strerror(failure.errno or 0)}"
        if failure.errno == errno.EADDRINUSE:
            why = "is taken, perhaps by another preview"
        hint = "stop what uses it, or choose another with --port N (0 takes any free one)"
        raise refusal("port-taken", f"port {port} {why}", hint=hint) from None
    # Or each small answer would wait some 40 ms for the one before it to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
