"""The files that the command writes, and the ones that it leaves alone."""

import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import xordoc
from tests.support import QUOTED, ROOT
from xordoc.api import options
from xordoc.cli import commands

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes, signals and devices")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")

PROBLEM = (ROOT / "xordoc" / "problems" / "mazur.toml").read_text(encoding="utf-8")
TRAIN, STARTS = "train --epochs 3", "train --epochs 3 --starts 2"
CHECK, DEAL = "check mazur mine.csv", "exercises --count 2 --seed 0"
TEXTS = ["solve", TRAIN, STARTS, CHECK, "check mazur class.csv", "check mazur named.csv"]
WORK = ["Ana\nLuis\n", "student,grade,notes\nAna,9,ask her\n", "z1;0,5\n", PROBLEM, "PK\3\4"]


@pytest.fixture(autouse=True)
def sheets(run):
    Path("mine.csv").write_bytes((QUOTED / "mazur.csv").read_bytes())
    Path("class.csv").write_text("student,z1\nAna Maria Luisa,1\nLuis,2\n")
    Path("named.csv").write_text("student,z1\nAna,1\n")


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.fixture
def refused(run):
    """The message of a command that fails and changes nothing."""

    def message(line):
        before = everything()
        said = run(line, status=2)
        assert everything() == before
        return said

    return message


def process(line, setup="", **settings):
    code = f"import sys\n{setup}\nfrom xordoc.cli import main\nsys.exit(main())"
    command = [sys.executable, "-B", "-c", code, *line.split()]
    settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | settings
    return subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **settings)


@pytest.mark.parametrize("name", ["a.csv", "A.CSV", "list.txt", "LIST.Txt", "list"])
@pytest.mark.parametrize("line", [TRAIN, CHECK, f"{CHECK} --format csv"])
def test_a_persons_file_is_replaced_only_by_force(run, refused, line, name):
    for work in WORK:
        for encoding in ("utf-8", "utf-16"):
            Path(name).write_text(work, encoding=encoding)
            assert "--force" in refused(f"{line} --out {name}")
    run(f"{line} --out {name} --force")
    assert Path(name).read_text(encoding="utf-8")[:7] in ("epoch,O", "student", run(line)[:7])


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("target", ["a.csv", "a.TSV", "a.xlsx", "a.ods", "a.Toml", "a.txt", "a"])
def test_a_link_does_not_hide_a_persons_file(refused, link, target):
    Path(target).write_text(WORK[0])
    for line in ("solve --out b.html", "solve --out b", "draw --out b.svg", "train --plot b.png"):
        link(target, line.split()[-1])
        assert "--force" in refused(line)


@posix
def test_a_link_stays_a_link_and_its_file_keeps_its_format(run, refused):
    run("draw --out real.pdf")
    Path("text.html").symlink_to("real.pdf")
    refused("solve --out text.html")
    Path("link.html").symlink_to("real.html")
    for name in ("lesson", "mazur"):
        run(f"solve {name} --out link.html")
        assert Path("real.html").read_text("utf-8") == run(f"solve {name} --format html")


@pytest.mark.parametrize("name", ["a.txt", "a"])
@pytest.mark.parametrize("line", [*TEXTS, "solve --format json", "solve --format html"])
def test_plain_text_is_replaced_only_by_force_even_if_it_is_our_own(run, refused, line, name):
    Path(name).touch()
    run(f"{line} --out {name}")
    assert "--force" in refused(f"{line} --out {name}")
    run(f"{line} --out {name} --force")


@pytest.mark.parametrize(
    "line",
    [
        *(f"solve --out a.{kind}" for kind in ("md", "tex", "HTML", "json")),
        *(f"draw --out a.{kind}" for kind in ("svg", "png", "pdf")),
    ],
)
def test_documents_and_pictures_are_replaced(run, line):
    (path := Path(line.split()[-1])).write_text("old")
    run(line)
    assert path.read_bytes() != b"old"


@pytest.mark.parametrize("line", [f"{TRAIN} --plot a.svg --out a.csv", f"{STARTS} --out a.txt"])
def test_a_file_that_appears_during_the_run_is_kept(run, monkeypatch, line):
    path, before, emit = Path(line.split()[-1]), everything(), commands.emit

    def slowly(pieces):
        yield from pieces
        path.write_bytes(b"Ana\n")

    monkeypatch.setattr(
        commands,
        "emit",
        lambda results, force: emit(results | {path: slowly(results[path])}, force),
    )
    assert "--force" in run(line, status=2)
    assert everything() == before | {path: b"Ana\n"}


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize(
    ("line", "source"),
    [
        ("solve p.toml --out b.txt", "p.toml"),
        ("train p.toml --plot b.png", "p.toml"),
        ("draw p.toml --out b.svg", "p.toml"),
        ("check . mine.csv --out b.html", "p.toml"),
        ("check p.toml mine.csv --out b.csv", "mine.csv"),
    ],
)
def test_an_input_is_never_replaced(refused, link, line, source):
    Path("p.toml").write_text(PROBLEM, encoding="utf-8")
    start, name = line.rsplit(" ", 1)
    link(source, name)
    for out in (source, name):
        assert "this command reads" in refused(f"{start} {out} --force")


OPENINGS = {"md": b"# ", "tex": b"\\doc", "html": b"<!doc", "htm": b"<!doc", "json": (b"{", b"[")}
OPENINGS |= {"csv": (b"epoch,", b"student,"), "txt": (b"Back", b"The outputs", b"19 of", b"20 of")}
OPENINGS |= {"svg": (b"<svg", b"<?xml"), "png": b"\x89PNG", "pdf": b"%PDF", "xlsx": b"PK"}


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("solve --out", "txt md tex html htm json"),
        (f"{TRAIN} --out", "txt csv json"),
        (f"{CHECK} --out", "txt csv xlsx html htm json"),
        ("draw --out", "svg png pdf"),
        (f"{TRAIN} --plot", "svg png pdf"),
    ],
)
def test_an_extension_gets_its_format_or_the_ones_that_work(run, refused, line, kinds):
    for kind in [*OPENINGS, "docx", "tsv", "xls", "ods", "toml", "log"]:
        if kind in kinds.split():
            run(f"{line} a.{kind.upper()}")
            assert Path(f"a.{kind.upper()}").read_bytes().startswith(OPENINGS[kind])
        else:
            Path(f"b.{kind}").write_text("old")
            message = refused(f"{line} b.{kind} --force")
            assert all(f".{works}" in message for works in kinds.split())


def test_a_format_cannot_contradict_the_extension(run, refused):
    assert "Use .json" in refused("solve --format json --out a.html")
    assert "Use .txt" in refused(f"{CHECK} --format text --out a.csv")
    assert ".tex" in refused("solve --format latex --out a.pdf")
    for name in ("a.json", "a.txt", "a"):
        run(f"solve --format json --out {name}")
        assert Path(name).read_text() == run("solve --format json")


@posix
def test_devices_and_pipes_are_written_in_place(run):
    line = f"{TRAIN} --format csv"
    wanted = run(line).encode()
    assert run(f"{line} --out /dev/null") == run("draw --out /dev/null") == ""
    assert process(f"{line} --out /dev/stdout").stdout == wanted
    Path("log").write_bytes(b"earlier\n")
    with Path("log").open("ab") as log:
        process(f"{line} --out /dev/stdout", stdout=log)
    assert Path("log").read_bytes() == b"earlier\n" + wanted
    os.mkfifo("pipe.csv")
    with os.fdopen(os.open("pipe.csv", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        run(f"{TRAIN} --out pipe.csv")
        assert reader.read() == wanted


@posix
@pytest.mark.parametrize("out", ["", "--out /dev/stdout"])
def test_a_reader_that_has_seen_enough_is_no_error(out):
    reader, writer = os.pipe()
    os.close(reader)
    result = process(f"{TRAIN} --format csv --plot a.svg {out}", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr, Path("a.svg").exists()) == (0, b"", True)


@posix
def test_a_place_that_cannot_be_written_gets_a_message(run):
    Path("loop").symlink_to("loop")
    Path("astray").symlink_to("nowhere/a")
    for name in (".", "loop", "loop/a", "astray", "mine.csv/a", "a" * 300):
        assert "cannot be written" in run(f"solve --force --out {name}", status=2)
    for name in ("mine.csv", "mine.csv/a", "loop", "a" * 300):
        assert "cannot be written" in run(f"{DEAL} --force --out {name}", status=2)
    run(f"solve --out {'a' * 250}.txt")


WRITERS = {
    "solve --out a.html": "a.html",
    f"{TRAIN} --plot a.svg": "a.svg",
    "draw --out a.png": "a.png",
    f"{CHECK} --out a.csv": "a.csv",
    f"{DEAL} --out set": "set/solutions.html",
    "exercises --count 1 --out set": "set/problems/p01.toml",
}


@posix
@pytest.mark.parametrize("line", WRITERS)
def test_permissions_are_kept_and_obeyed(run, refused, line):
    run(line)
    path = Path(WRITERS[line])
    assert path.stat().st_mode == Path("mine.csv").stat().st_mode
    if os.geteuid() == 0:
        os.chown(path, 1234, 1234)
    owner = path.stat().st_uid, path.stat().st_gid
    for mode in (0o600, 0o664, 0o755):
        path.chmod(mode)
        run(f"{line} --force")
        assert stat.S_IMODE(path.stat().st_mode) == mode
    assert (path.stat().st_uid, path.stat().st_gid) == owner
    path.chmod(0o444)
    assert "read-only" in refused(f"{line} --force")


@posix
def test_the_plot_and_the_text_are_different_files(refused):
    Path("b.txt").symlink_to("a.svg")
    for out in ("a.svg", f"../{Path.cwd().name}/a.svg", "b.txt"):
        assert "same file" in refused(f"{TRAIN} --plot a.svg --out {out}")
    Path("a.svg").write_text("old")
    os.link("a.svg", "c.txt")
    assert "same file" in refused(f"{TRAIN} --plot a.svg --out c.txt --force")


@linux
def test_a_full_disk_is_named_and_changes_no_file(refused):
    for name in ("full.svg", "full.csv"):
        Path(name).symlink_to("/dev/full")
    Path("a.svg").write_text("old")
    assert "disk is full" in refused(f"{TRAIN} --plot a.svg --out full.csv")
    assert "disk is full" in refused(f"{TRAIN} --plot full.svg --out a.csv")
    assert "disco está lleno" in refused("solve --out /dev/full --lang es")


@linux
@pytest.mark.parametrize(
    "line", ["--help", "solve", "draw", CHECK, "train --format csv", f"{DEAL} --out set"]
)
def test_a_full_standard_output_gets_one_message(line):
    with Path("/dev/full").open("wb") as full:
        result = process(line, stdout=full)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert b"standard output: cannot be written, because the disk is full" in result.stderr


@posix
@pytest.mark.parametrize(
    "line", ["train --plot a.svg --out a.csv --force", "exercises --count 50 --out new/set"]
)
def test_a_write_that_fails_midway_changes_no_file(line):
    for name in ("a.svg", "a.csv"):
        Path(name).write_text("old")
    before = everything()
    result = process(line, "from resource import *; setrlimit(RLIMIT_FSIZE, (200_000, 200_000))")
    assert (result.returncode, result.stderr.count(b"\n"), everything()) == (2, 1, before)


def signal_while_writing(name, handler="SIG_DFL"):
    return f"""
import signal, xordoc.writing
signal.signal(signal.{name}, signal.{handler})
encoded = xordoc.writing.encoded
def interrupted(path, pieces):
    yield from encoded(path, pieces)
    signal.raise_signal(signal.{name})
xordoc.writing.encoded = interrupted
"""


@pytest.mark.slow
@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.parametrize(
    "line", [f"{TRAIN} --plot a.svg --out a.csv", f"{DEAL} --out new/set", f"{DEAL} --out set"]
)
def test_a_signal_leaves_no_draft(run, line, name):
    run(f"{DEAL} --seed 1 --out set")
    before, handler = everything(), "default_int_handler" if name == "SIGINT" else "SIG_DFL"
    result = process(f"{line} --force", signal_while_writing(name, handler))
    assert (result.returncode, everything()) == (128 + getattr(signal, name), before)
    assert b"Traceback" not in result.stderr


@posix
def test_nohup_still_works():
    assert process("solve --out a.txt", signal_while_writing("SIGHUP", "SIG_IGN")).returncode == 0


def test_force_replaces_a_whole_set_that_nobody_has_answered(run, refused):
    run("exercises --count 3 --students class.csv --out set")
    Path("set/notes.txt").write_text("mine")
    assert "add --force" in refused(f"{DEAL} --out set")
    run(f"{DEAL} --seed 1 --out set --force")
    assert list(map(xordoc.load, sorted(Path("set/problems").iterdir()))) == xordoc.exercises(
        count=2, seed=1
    )
    assert len(list(Path("set").iterdir())) == 9


def edit(old, new):
    sheet = Path("set/answers.csv")
    sheet.write_text(sheet.read_text().replace(old, new))


USED = {
    "an answer": lambda: edit("p02,,", "p02,0,"),
    "an unreadable answer": lambda: edit("p02,,", "p02,?,"),
    "a note at the end": lambda: edit(",\n", ",,late\n"),
    "semicolons": lambda: (edit("p02,,", "p02,1,"), edit(",", ";")),
    "a stray quote": lambda: (edit("p02,,", "p02,1,"), edit(",p01", '",p01')),
    "a workbook": lambda: Path("set/answers.xlsx").write_bytes(b"PK\3\4\0"),
    "a copy": lambda: Path("set/answers (1).csv").write_text("student,problem,z1\nAna,p01,1\n"),
    "a sheet taken away": lambda: Path("set/answers.csv").rename("monday.csv"),
    "another problem": lambda: Path("set/problems/mine.toml").write_text("epochs = 1"),
    "an edited problem": lambda: Path("set/problems/p01.toml").write_text("epochs = 1"),
    "a late student": lambda: Path("set/students.csv").write_text("student,problem\nAna,p01\n"),
    "a file among the statements": lambda: Path("set/statements/mine.txt").write_text("mine"),
    "a folder": lambda: Path("set/problems/p03.toml").mkdir(),
}


@pytest.mark.parametrize("sign", USED)
def test_force_keeps_a_set_that_has_been_used(run, refused, sign):
    run(f"{DEAL} --out set")
    USED[sign]()
    for force in ("", "--force"):
        assert "even with --force" in refused(f"{DEAL} --seed 1 --out set {force}")


@pytest.mark.parametrize("source", ["set/problems/p01.toml", "--students set/answers.csv"])
def test_a_set_does_not_replace_what_it_is_made_from(run, refused, source):
    run("exercises --students class.csv --out set")
    assert "this command reads" in refused(f"exercises {source} --out set --force")


def test_answers_entered_during_the_run_are_kept(run, monkeypatch):
    run(f"{DEAL} --out set")
    monkeypatch.setattr(options, "seed", lambda seed: USED["an answer"]() or seed)
    assert "may hold answers" in run(f"{DEAL} --seed 1 --out set --force", status=2)
    assert "p02,0," in Path("set/answers.csv").read_text()


@pytest.mark.parametrize("failing", range(16))
def test_a_set_that_cannot_be_moved_in_leaves_the_earlier_one(run, refused, monkeypatch, failing):
    run(f"{DEAL} --out set")
    rename, moves = Path.rename, iter(range(99))

    def locked(source, destination):
        if next(moves) == failing:
            raise PermissionError
        return rename(source, destination)

    monkeypatch.setattr(Path, "rename", locked)
    assert "cannot be written" in refused(f"{DEAL} --seed 1 --out set --force")
