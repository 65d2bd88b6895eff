"""What a quiz's folder remembers of how it was dealt."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from xordoc.classroom.quiz_files import SETTINGS
from xordoc.errors import InputError
from xordoc.problems.file import read_bytes
from xordoc.words import dealing as words

VERSION = 1


@dataclass(frozen=True)
class Quiz:
    title: str = ""
    course: str = ""
    date: str = ""
    instructions: str = ""
    ask: list[str] = field(default_factory=list)  # empty, unless the cells were chosen
    canvas_ids: dict[str, str] = field(default_factory=dict)
    padded_ids: list[str] = field(default_factory=list)
    seed: int = 0
    written: dict[str, str] = field(default_factory=dict)  # a checksum of each output

    @property
    def caption(self) -> str:
        return " · ".join(filter(None, [self.course, self.date]))

    def json(self) -> str:
        return json.dumps({"version": VERSION} | asdict(self), ensure_ascii=False, indent=2) + "\n"


def read_quiz(folder: Path) -> Quiz | None:
    """Nothing, for a plain folder of problems."""
    path = folder / SETTINGS
    if not path.is_file():
        return None
    data, usual = read_bytes(path), asdict(Quiz())
    try:
        stored = json.loads(data)
        version, quiz = stored.pop("version"), Quiz(**stored)
        is_whole = all(type(value) is type(usual[key]) for key, value in stored.items())
        texts = [*quiz.ask, *quiz.padded_ids, *quiz.canvas_ids.values()]
        if version == VERSION and is_whole and all(type(text) is str for text in texts):
            return quiz
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise InputError(words.DAMAGED_QUIZ(path=path))
