"""Where a reader gets the package. The workflow that publishes the site gives its addresses."""

import os
import tomllib
from pathlib import Path

_project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))

site = os.environ.get("SITE_URL", "").rstrip("/")
repository = os.environ.get("REPOSITORY_URL", "")
file = f"xordoc-{_project['project']['version']}-py3-none-any.whl"
wheel = f"{site}/assets/{file}" if site else file  # what to give pip
