"""Make an executed notebook look like any other page, and offer it as a download."""

import re
from functools import lru_cache
from html import escape
from pathlib import Path
from typing import Any

import jupytext
from bs4 import BeautifulSoup, Tag
from markdown.extensions.toc import slugify
from mkdocs.structure.pages import Page

DOWNLOAD = {"es": "Descargar el cuaderno (.ipynb)", "en": "Download the notebook (.ipynb)"}


def on_page_content(html: str, page: Page, config: Any, **_: Any) -> str:
    if "jupyter" not in page.meta:
        return html
    label = DOWNLOAD[config.theme["language"]]
    link = f'<a class="md-button" href="{page.file.name}.ipynb" download>{label}</a>'
    button = f"<p data-search-exclude>{link}</p>"
    # All that comes before the cells is Jupyter's own styles and scripts: 590 KB of them.
    cells = plain(html[html.index('<div class="jupyter-wrapper">') :])
    from literate.mathml import typeset

    return typeset(cells).replace("</h1>", "</h1>" + button, 1)


def on_post_page(output: str, page: Page, **_: Any) -> None:
    if "jupyter" in page.meta:
        target = Path(page.file.abs_dest_path).with_name(f"{page.file.name}.ipynb")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(_ipynb(page.file.content_string), encoding="utf-8")


@lru_cache(maxsize=16)
def _ipynb(source: str) -> str:
    """A link within the site leads nowhere once it is downloaded, so only its words stay."""
    notebook = jupytext.reads(re.sub(r"\[([^\]]*)\]\(\.\./[^)]*\)", r"\1", source), "md")
    for number, cell in enumerate(notebook.cells):
        cell["id"] = f"cell-{number}"  # random otherwise
    return str(jupytext.writes(notebook, "ipynb"))


@lru_cache(maxsize=16)
def plain(html: str) -> str:
    """The text, code and output of each cell, in the theme's own markup."""
    parts, code = [], ""
    for part in BeautifulSoup(html, "html.parser").select(
        ".jp-MarkdownOutput, .highlight-ipynb > pre, .jp-OutputArea-output"
    ):
        if part.name == "pre":
            code = part.get_text()
            parts.append(
                '<div class="highlight" data-search-exclude>'
                f"<pre><code>{part.decode_contents()}</code></pre></div>"
            )
        elif "jp-MarkdownOutput" in part["class"]:
            parts.append(_prose(part))
        else:
            output = _output(part, code)
            parts.append(f'<div class="xd-cell-output" data-search-exclude>{output}</div>')
    return "\n".join(parts)


def _prose(cell: Tag) -> str:
    for link in cell.select(".anchor-link"):
        link.decompose()
    for heading in cell.select("h1, h2, h3"):
        heading["id"] = slugify(heading.get_text(), "-")
    text = re.sub(
        r"\$\$(.+?)\$\$", r'<div class="arithmatex">\\[\1\\]</div>', cell.decode_contents()
    )
    return re.sub(r"\$(.+?)\$", r'<span class="arithmatex">\\(\1\\)</span>', text)


def _output(output: Tag, code: str) -> str:
    """A picture takes its text alternative from the comment that opens its cell."""
    if text := output.find("pre", recursive=False):
        return f'<pre class="xd-output"><code>{escape(text.get_text())}</code></pre>'
    for style in output.select("style"):
        style.decompose()
    for image in output.select("img"):
        image["alt"] = code.partition("\n")[0].removeprefix("# ")
    return output.decode_contents()
