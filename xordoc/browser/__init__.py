"""The Python half of the lab, the practice page and the code panels. Requests come as JSON."""

import json
from collections.abc import Callable
from importlib import import_module

from xordoc.errors import XordocError


def answer(request: str, arguments: str, send: Callable[[str], object] | None = None) -> str:
    """Run a request such as `lab.show`. Each page loads only its own module.

    A function that reports while it works is given `send`.
    """
    module, function = request.split(".")
    given = json.loads(arguments)
    if send:
        given["send"] = lambda part: send(json.dumps(part))
    try:
        result = getattr(import_module(f"xordoc.browser.{module}"), function)(**given)
    except XordocError as error:
        return json.dumps({"error": error.phrase.to(given["lang"])})
    return json.dumps({"result": result})
