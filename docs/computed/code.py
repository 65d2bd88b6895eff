"""The engine's own source, for the page that walks through it."""

import xordoc
from computed.site_example import problem
from xordoc.engine import backprop, steps

lesson = xordoc.solve(problem, full=True, carry=True)
__all__ = ["backprop", "lesson", "steps"]
