"""Building, copying and serving the site, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import xordoc
from tests.support import ROOT

PAGES = sorted(path.stem for path in (ROOT / "docs" / "en").glob("*.md"))
PREFIXES = {"es": "", "en": "en/"}
SUB_PATH = "/some/course/"
MKDOCS = [sys.executable, "-m", "mkdocs"]
os.environ["NO_MKDOCS_2_WARNING"] = "1"


def site_example():
    """What the lesson's pages work, which a teacher may have changed."""
    return xordoc.load(ROOT / "docs" / "lesson.toml").replace(epochs=2)


def device(width):
    """A narrow one is a phone, with its touch screen and its way of laying out a page."""
    is_phone = width < 600
    viewport = {"width": width, "height": 667 if is_phone else 800}
    return {"viewport": viewport, "is_mobile": is_phone, "has_touch": is_phone}


def url_of(name, lang):
    return PREFIXES[lang] + ("" if name == "index" else f"{name}/")


def html_of(site, name, lang):
    return (site / url_of(name, lang) / "index.html").read_text(encoding="utf-8")


def build(project, site):
    command = [*MKDOCS, "build", "--site-dir", site]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")


def copy_project(target):
    """A checkout to tamper with. It has no node_modules."""
    for name in ("docs", "xordoc"):
        shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, target)
    (target / ".cache").mkdir()
    for font in ROOT.glob(".cache/*.woff2"):
        shutil.copy(font, target / ".cache")
    with suppress(OSError):  # keyed on content, so only a notebook that a test changes runs again
        shutil.copytree(ROOT / ".cache" / "notebooks", target / ".cache" / "notebooks")
    return target


def find_chromium():
    names = ("google-chrome", "chromium", "chromium-browser", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


class UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/not-found")

    def log_message(self, *_):
        pass


@contextmanager
def hosting(site, handler=UnderSubPath):
    """The address of a built site, served under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@contextmanager
def serving(project, address=None):
    """`mkdocs serve`: a function that fetches a page, and one that waits for a text in an epoch."""
    environment = os.environ | ({"SITE_URL": address} if address else {})
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = address or f"http://127.0.0.1:{probe.getsockname()[1]}/"

    def fetch(name, lang="en"):
        with urllib.request.urlopen(address + url_of(name, lang), timeout=120) as response:
            return response.read().decode()

    def wait_for(text, lang="en"):
        started = time.monotonic()
        while time.monotonic() < started + 180 and server.poll() is None:
            with suppress(OSError):
                if text in fetch("first-epoch", lang):
                    return time.monotonic() - started
            time.sleep(0.05)
        raise TimeoutError(f"{text} never appeared:\n{(project / 'log').read_text('utf-8')}")

    with (project / "log").open("w") as log:
        command = [*MKDOCS, "serve", "-a", urlsplit(address).netloc]
        server = subprocess.Popen(command, cwd=project, env=environment, stderr=log)
    try:
        yield fetch, wait_for
    finally:
        server.terminate()
        server.wait()
