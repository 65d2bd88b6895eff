import pytest

from xordoc.cli import main


def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="rewrite the snapshots of the pages")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")

    def command(line, status=0):
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else out

    return command
