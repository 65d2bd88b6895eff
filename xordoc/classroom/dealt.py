"""The problems that a sheet is marked against, and the names that they know."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from xordoc.classroom.sheets import Person
from xordoc.errors import InputError
from xordoc.marking.check import notations
from xordoc.notation.names import Notation
from xordoc.notation.spelling import placed, read_name
from xordoc.problems.file import FilePath, load
from xordoc.problems.problem import Problem
from xordoc.words import marking as words


class Dealt:
    """One problem, a problem file or a folder of them. `keys` take the place of their own."""

    def __init__(self, source: Problem | FilePath, keys: Mapping[str, object]) -> None:
        self.source, self.keys = source, keys
        self.files: dict[str, Path] = {}
        self._load, self.quantity_name = cache(self._loaded), cache(self._quantity_name)
        if isinstance(source, Problem):
            self._load(source)
        elif (path := Path(source)).is_dir():
            paths = list(path.glob("*.toml")) or list(path.glob("problems/*.toml"))
            self.files = {file.stem.casefold(): file for file in sorted(paths)}
        else:
            self.files = {path.stem.casefold(): path}
            self._load(path)

    def problem_of(self, person: Person) -> Problem:
        """Names are looked up among the files, so a sheet cannot point outside the folder."""
        if isinstance(self.source, Problem):
            return self._load(self.source)
        name, where = person.problem.casefold().removesuffix(".toml"), {"source": self.source}
        if name in self.files:
            return self._load(self.files[name])
        if name:
            raise InputError(
                words.UNKNOWN_PROBLEM(n=person.row, name=repr(person.problem), **where)
            )
        if len(self.files) != 1:
            raise InputError(words.NEEDS_PROBLEM(n=person.row, **where))
        return self._load(*self.files.values())

    @property
    def some_names(self) -> str:
        """What a sheet's names look like: a net input, a gradient and a new value."""
        notation = self._notations[0]
        last = {line.target.kind: line.target for line in notation.shorthand.lines}
        chosen = (last.get(kind) for kind in ("net input", "delta", "net gradient", "new value"))
        return ", ".join(notation.name(q) for q in chosen if q)

    def _loaded(self, source: Problem | Path) -> Problem:
        problem = source if isinstance(source, Problem) else load(source)
        return problem.replace(**self.keys) if self.keys else problem

    @cached_property
    def _notations(self) -> list[Notation]:
        """A file that cannot be read matters only once a row asks for it, or if none can."""
        if isinstance(self.source, Problem):
            return notations(self._load(self.source))
        if not self.files:
            raise InputError(words.NO_PROBLEMS(source=self.source))
        shapes = {}
        for path in self.files.values():
            with suppress(InputError):
                shapes[self._load(path).naming] = self._load(path)
        problems = list(shapes.values()) or list(map(self._load, self.files.values()))
        return list(dict.fromkeys(each for problem in problems for each in notations(problem)))

    def _quantity_name(self, text: str) -> str | None:
        typed = read_name(text)
        for notation in self._notations:
            if q := notation.spellings.get(typed.spelling):
                return placed(notation.name(q), typed.row, typed.update)
        return None
