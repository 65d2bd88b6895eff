"""The Python half of the lab and the practice page. The scripts send requests here, as JSON."""

import json
from importlib import import_module

from xordoc.errors import XordocError


def answer(request: str, arguments: str) -> str:
    """Run a request such as `lab.edit`. Each page loads only its own module."""
    module, function = request.split(".")
    given = json.loads(arguments)
    try:
        result = getattr(import_module(f"xordoc.browser.{module}"), function)(**given)
    except XordocError as error:
        return json.dumps({"error": error.phrase.to(given["lang"])})
    return json.dumps({"result": result})
