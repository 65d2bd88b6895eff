"""A host that can be published to and cut off, and what a student does to keep its site."""

import os
import shutil
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from tests.site.tools import SUB_PATH, UnderSubPath, hosting


@dataclass
class Host:
    """Like GitHub Pages, it gives every file a new date whenever the site is published."""

    folder: Path
    address: str = ""
    is_reachable: bool = True
    stalls_at: str | None = None
    sent: list[str] = field(default_factory=list)
    date: float = field(default_factory=lambda: time.time() - 1000)

    def publish(self, site, under=""):
        shutil.rmtree(self.folder / under, ignore_errors=True)
        self.date += 10
        shutil.copytree(site, self.folder / under, copy_function=self.upload)

    def upload(self, source, target):
        os.utime(shutil.copyfile(source, target), (self.date, self.date))


class Handler(UnderSubPath):
    def __init__(self, *args, host, **options):
        self.host = host
        with suppress(ConnectionError):  # the page may close first
            super().__init__(*args, **options)

    def do_GET(self):
        while self.host.stalls_at and self.host.stalls_at in self.path:
            time.sleep(0.05)
        if self.host.is_reachable:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_request(self, code, *_):
        if code == 200:
            self.host.sent.append(self.path.removeprefix(SUB_PATH).partition("?")[0])


@contextmanager
def host_of(site, folder):
    host = Host(folder)
    host.publish(site)
    with hosting(folder, partial(Handler, host=host)) as host.address:
        try:
            yield host
        finally:
            host.stalls_at = None


def shows(page, state):
    expect(page.locator("#xd-keep")).to_have_attribute("data-state", state)


def keep(page):
    page.locator("[data-xd-keep]").tap()
    shows(page, "kept")


def starts(page):
    expect(page.locator("#runtime")).to_have_attribute("data-state", "ready")


def installed(page):
    """The scopes of the origin's service workers, and the names of its caches."""
    scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(one => one.scope))"
    return sorted(page.evaluate(scopes)), sorted(page.evaluate("caches.keys()"))
