"""What a reader takes away: the wheel, and the notebooks that run on it."""

import json
import re
import subprocess
import sys
import zipfile
from urllib.parse import urljoin

import pytest

import xordoc
from tests.site.tools import PREFIXES, build, copy_project, html_of, url_of
from xordoc.problems.file import to_toml

SITE, REPOSITORY = "https://example.org/course/", "https://example.org/someone/xordoc"


@pytest.mark.parametrize("lang", PREFIXES)
def test_the_install_page_links_the_wheel(site, lang):
    [link] = re.findall(r'href="([^"]+\.whl)"', html_of(site, "install", lang))
    with zipfile.ZipFile(site / urljoin(url_of("install", lang), link)) as wheel:
        assert {"xordoc/api/teaching.py", "xordoc/problems/lesson.toml"} <= set(wheel.namelist())


def test_a_published_site_gives_its_addresses_and_a_teachers_example(tmp_path, monkeypatch):
    monkeypatch.setenv("SITE_URL", SITE)
    monkeypatch.setenv("REPOSITORY_URL", REPOSITORY)
    project, site = copy_project(tmp_path), tmp_path / "site"
    for lang in PREFIXES:
        for page in (project / "docs" / lang).glob("*.md"):
            if page.stem not in ("install", "notebook-numpy"):
                page.write_text("# Left out", encoding="utf-8")
    theirs = xordoc.example().replace(inputs=[[1, 0.5]], w5=0.3, b3=-0.2, train_biases=True)
    (project / "docs" / "lesson.toml").write_text(to_toml(theirs), encoding="utf-8")
    process = build(project, site)
    assert process.returncode == 0, process.stderr

    [wheel] = site.glob("assets/*.whl")
    for lang, prefix in PREFIXES.items():
        install = html_of(site, "install", lang)
        assert f"pipx install {SITE}assets/{wheel.name}" in install
        assert f"git clone {REPOSITORY}" in install
        assert f'href="/course/{prefix}"' in (site / "404.html").read_text("utf-8")

        text = (site / prefix / "notebook-numpy" / "notebook-numpy.ipynb").read_text("utf-8")
        assert f"%pip install {SITE}assets/{wheel.name}" in text
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        code = "\n".join("".join(cell["source"]) for cell in cells)
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(installed := tmp_path / "installed")
        printed = subprocess.check_output(
            [sys.executable, "-c", code], cwd=installed, encoding="utf-8"
        )
        error = f"{xordoc.solve(theirs)['E@2']:.6f}"
        assert error in printed
        assert error in html_of(site, "notebook-numpy", lang)
