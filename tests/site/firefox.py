"""Firefox, driven through its own Marionette, since Playwright drives only a patched build."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

ENTER = "\ue007"


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def eventually(probe, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.1)
    return found


class Firefox:
    """Each message is its length, a colon, and JSON. Looking for an element waits for it."""

    def __init__(self, stream):
        self.stream = stream
        self.receive()  # its greeting
        self.do("NewSession", timeouts={"implicit": 60_000})

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def do(self, command, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{command}", arguments]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        *_, error, result = self.receive()
        assert not error, error["message"]
        return result.get("value")

    def find(self, selector):
        (element,) = self.do("FindElement", using="css selector", value=selector).values()
        return element

    def get(self, selector, name="textContent"):
        script = "return document.querySelector(arguments[0])?.[arguments[1]] ?? ''"
        return self.do("ExecuteScript", script=script, args=[selector, name])

    def click(self, selector):
        element = self.find(selector)
        script = "document.querySelector(arguments[0]).scrollIntoView({block: 'center'})"
        self.do("ExecuteScript", script=script, args=[selector])  # from under the header
        self.do("ElementClick", id=element)

    def fill(self, selector, text):
        self.do("ElementClear", id=self.find(selector))
        self.do("ElementSendKeys", id=self.find(selector), text=text)


@contextmanager
def firefox(profile):
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')
    command = [find_firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        chosen = profile / "MarionetteActivePort"
        port = int(eventually(lambda: chosen.exists() and chosen.read_text()))
        with socket.create_connection(("127.0.0.1", port), 120) as line, line.makefile("rwb") as io:
            yield Firefox(io)
    finally:
        process.terminate()
        process.wait()
