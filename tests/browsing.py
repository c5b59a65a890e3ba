"""Serving a built site under a sub-path, and opening it in Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from kledger.site.serve import PreviewHandler

SUB_PATH = "/some/repo/"
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
NEEDS_CHROMIUM = [
    pytest.mark.browser,
    pytest.mark.skipif(not (CHROMIUM or os.environ.get("KLEDGER_TEST_ALL")), reason="no Chromium"),
]
_NO_TRAFFIC_OF_ITS_OWN = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@contextmanager
def served(folder):
    """Yields the site's address. Anything outside the sub-path is a 404, as on GitHub Pages."""

    class Handler(PreviewHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=str(folder))

        def translate_path(self, path):
            inside = path.startswith(SUB_PATH)
            return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_NO_TRAFFIC_OF_ITS_OWN)
