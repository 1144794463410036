"""Gives the pieces that an earlier run laid out, and keeps this run's for the next."""

import os
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from kitgen.expressions.value import FieldPath
from kitgen.kit.attendees import ATTENDEE
from kitgen.kit.cache.fingerprint import WITH_PLACES, WITHOUT_PLACES, Fingerprint, fingerprint
from kitgen.kit.cache.folder import CacheFile, FilesOfKit, cache_folder, remove_oldest
from kitgen.kit.cache.installation import installation
from kitgen.kit.cache.noted_files import Answer, NotedFiles, Question
from kitgen.kit.layout_reads import LayoutReads
from kitgen.kit.model import Kit
from kitgen.kit.rules.templates import lists_read
from kitgen.layout.engine import Setup
from kitgen.layout.piece_index import PieceIndex
from kitgen.model.face import Face
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Piece
from kitgen.model.problems import has_errors

_MOST_RECENT = 1 / 4
"""Up to this share of new pieces go in a second file, so that one edit does not write the whole kit again."""


class PieceWork(NamedTuple):
    """What came of laying one piece out, on whichever core, and what the engine drew on besides the piece."""

    results: list[LaidOut]
    paths_to_lists: tuple[FieldPath, ...]
    shown: tuple[str, ...]
    """The references of the pieces that it may show."""
    answers: list[Answer]
    """Those that this engine has not told of yet."""


class _Need(NamedTuple):
    """Something of the kit's that a piece may show."""

    kind: Literal["list", "piece"]
    name: str


class _Entry(NamedTuple):
    results: list[LaidOut]
    needs: tuple[_Need, ...]
    digests: list[bytes]
    """Theirs. If it has a problem, which names lines, also those of where it and the settings were typed."""
    serial: bytes
    """Drawn at random, so that no other entry ever has it."""


class _Stored(NamedTuple):
    answers: list[Answer]
    entries: dict[bytes, _Entry]
    layout_reads: dict[tuple[str, str], LayoutReads]


def open_cache(kit: Kit, setup: Setup, with_hashes: bool) -> "PieceCache | None":
    """None if it is switched off or cannot be trusted, and for people's names, which it would keep past the event."""
    if not kit.choices.cache or any(piece.data.get(ATTENDEE) for piece in kit.all_pieces):
        return None
    folder, installed = cache_folder((kit.files.root, *kit.files.allowed)), installation()
    if folder is None or installed is None:
        return None
    try:
        current_folder = Path.cwd()  # paths in faces and in problems start from it
    except OSError:
        return None
    name = fingerprint((current_folder, kit.files, kit.name, kit.choices.room, setup, with_hashes)).digest
    settings = fingerprint((name, installed, _settings(kit)))
    # Nobody else knows when this kitgen's files were made, so nobody else can seal a file for it.
    return PieceCache(kit, FilesOfKit(folder, name, secret=settings.digest), settings.lists)


def _settings(kit: Kit) -> object:
    """All that an engine is made from, but for the files, the pieces and the lists' items."""
    return {**kit.variables, "lists": list(kit.lists)}, kit.symbols, kit.choices.fonts, kit.choices.fallback_fonts


class PieceCache:
    """Serves one run on one kit, whose engines must read through `files`."""

    def __init__(self, kit: Kit, files_of_kit: FilesOfKit, lists_for_all: tuple[str, ...]) -> None:
        self.files = NotedFiles(kit.files.root, kit.files.allowed)
        self.files_of_kit = files_of_kit
        self.layout_reads: dict[tuple[str, str], LayoutReads] = {}
        """By the layout, and the id of the piece that it was asked for. They are saved along with new pieces."""
        self._kit = kit
        self._main_file, self._recent_file = files_of_kit.file("main"), files_of_kit.file("recent")
        self._lists_for_all = lists_for_all
        self._fingerprints: dict[tuple[_Need, bool], Fingerprint] = {}
        self._pieces = PieceIndex(kit.showable_pieces)
        self._answers: set[Answer] = set()
        """Those of workers, and of earlier runs. A file that is saved during the run may have two."""
        for path in (*kit.choices.fonts, *kit.choices.fallback_fonts):
            self.files.note(Question("given file", str(path)))
        self._main, self._recent = self._read(self._main_file), self._read(self._recent_file)
        self._used: dict[bytes, _Entry] = {}
        self._has_news = False

    def get(self, key: Fingerprint, piece: Piece) -> list[LaidOut] | None:
        """The piece in each of its envelopes."""
        for entries in (self._used, self._recent, self._main):
            entry = entries.get(key.digest)
            if entry and entry.digests == self._digests(piece, entry.results, entry.needs):
                self._used[key.digest] = entry
                return entry.results
        return None

    def keep(self, key: Fingerprint, piece: Piece, work: PieceWork) -> None:
        """One with an error is not kept: that may have been a passing one, such as a file in use."""
        self._answers.update(work.answers)
        if any(has_errors(laid.problems) for laid in work.results):
            return
        lists = *key.lists, *self._lists_for_all, *lists_read(work.paths_to_lists, self._kit.lists)
        direct = [_Need("list", id) for id in lists] + [_Need("piece", reference) for reference in work.shown]
        needs = self._with_lists_referred_to(direct)
        self._used[key.digest] = _Entry(work.results, needs, self._digests(piece, work.results, needs), os.urandom(16))
        self._has_news = True

    def serials_of_faces(self) -> Iterator[tuple[Face, Hashable]]:
        """For each face of this run, what names it in every run that reuses it."""
        for entry in self._used.values():
            faces = (face for laid in entry.results for leaf in laid.leaves for face in leaf if face)
            for number, face in enumerate(faces):
                yield face, (entry.serial, number)

    def save(self) -> None:
        """Writes the pieces of this run, unless a file that they were made from has been saved meanwhile."""
        if not self._has_news:
            return
        self._has_news = False
        answers = self._asked_again({*self._answers, *self.files.answers.values()})
        if answers is None:
            return
        recent = {key: entry for key, entry in self._used.items() if self._main.get(key) is not entry}
        if len(recent) <= _MOST_RECENT * len(self._main):
            self._recent_file.write(_Stored(answers, recent, self.layout_reads))
        else:
            self._main_file.write(_Stored(answers, self._used, self.layout_reads))
            self._recent_file.remove()
        remove_oldest(self.files_of_kit.folder)

    def _read(self, file: CacheFile) -> dict[bytes, _Entry]:
        """Nothing, if any file that they were made from differs."""
        stored: _Stored | None = file.read()
        if stored is None:
            return {}
        answers = self._asked_again(each for each in stored.answers if each not in self._answers)
        if answers is None:
            return {}
        self._answers.update(answers)
        self.files.answers.update({answer.question: answer for answer in answers})
        self.layout_reads |= stored.layout_reads
        return stored.entries

    def _asked_again(self, answers: Iterable[Answer]) -> list[Answer] | None:
        """None if any differs."""
        again = []
        for earlier in answers:
            again.append(self.files.answer(earlier.question, earlier))
            if again[-1] != earlier:
                return None
        return again

    def _with_lists_referred_to(self, needs: Iterable[_Need]) -> tuple[_Need, ...]:
        found: dict[_Need, None] = {}
        waiting = list(needs)
        while waiting:
            if (need := waiting.pop()) not in found:
                found[need] = None
                waiting += (_Need("list", id) for id in self._fingerprint_of(need, with_places=False).lists)
        return tuple(found)

    def _digests(self, piece: Piece, results: list[LaidOut], needs: tuple[_Need, ...]) -> list[bytes]:
        has_problems = any(laid.problems for laid in results)
        digests = [self._fingerprint_of(need, with_places=has_problems).digest for need in needs]
        if has_problems:
            digests += fingerprint(piece, WITH_PLACES).digest, self._places_of_settings
        return digests

    @cached_property
    def _places_of_settings(self) -> bytes:
        return fingerprint(_settings(self._kit), WITH_PLACES).digest

    def _fingerprint_of(self, need: _Need, with_places: bool) -> Fingerprint:
        if (need, with_places) not in self._fingerprints:
            content: object
            if need.kind == "piece":
                content = self._pieces.get(need.name)
            else:
                content = [(dict(item), vars(item)) for item in self._kit.lists.get(need.name, ())]
            self._fingerprints[need, with_places] = fingerprint(content, WITH_PLACES if with_places else WITHOUT_PLACES)
        return self._fingerprints[need, with_places]
