"""Notes what an engine asks about a kit's files, so that a later run can ask the same and compare the answers.

That there is no such file is an answer too: one that comes to exist may take a built-in one's place.
"""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from kitgen.model.limits import ASSET_FILE_BYTES
from kitgen.model.problems import KitError, Location
from kitgen.sources.files import KitFiles, file_version, read_bytes


class Question(NamedTuple):
    about: Literal["file", "folder", "given file"]
    """A given file is one that a flag names, and may lie anywhere."""
    name: str


@dataclass(frozen=True)
class Answer:
    question: Question
    found: tuple[str, ...] | None
    """The file's path, or the names in the folder. None where the kit may not look, or the file cannot be read."""
    digest: bytes = b""
    version: str = field(default="", compare=False)
    """While a file has this, it need not be read again."""


@dataclass(frozen=True)
class NotedFiles(KitFiles):
    """Notes each question before `KitFiles` answers it."""

    answers: dict[Question, Answer] = field(default_factory=dict, compare=False)
    """The first to each question, from before the engine read the file."""
    _untold: list[Answer] = field(default_factory=list, compare=False)

    def find(self, name: str, at: Location | None = None, what: str = "file") -> Path:
        try:
            return super().find(name, at, what)  # which asks `optional`
        except KitError:
            self.note(Question("folder", str(Path(name.replace("\\", "/")).parent)))  # the hint names what is there
            raise

    def optional(self, name: str, at: Location | None = None) -> Path | None:
        self.note(Question("file", name))
        return super().optional(name, at)

    def listing(self, folder: str) -> list[str]:
        self.note(Question("folder", folder))
        return super().listing(folder)

    def note(self, question: Question) -> None:
        if question not in self.answers:
            self.answers[question] = self.answer(question)
            self._untold.append(self.answers[question])

    def take_new_answers(self) -> list[Answer]:
        """For a worker to send along with its result."""
        answers = self._untold.copy()
        self._untold.clear()
        return answers

    def answer(self, question: Question, earlier: Answer | None = None) -> Answer:
        """As the disk has it at this moment."""
        files = KitFiles(self.root, self.allowed)
        if question.about == "folder":
            return Answer(question, tuple(files.listing(question.name)))
        try:
            path = files.optional(question.name) if question.about == "file" else Path(question.name)
            if path is None:
                return Answer(question, ())
            version = _spelled(file_version(path))
            if version and earlier and version == earlier.version and earlier.found == (str(path),):
                return earlier
            return Answer(question, (str(path),), hashlib.sha256(read_bytes(path, ASSET_FILE_BYTES)).digest(), version)
        except KitError:
            return Answer(question, None)


def _spelled(version: Hashable) -> str:
    return "" if version is None else ascii(version)
