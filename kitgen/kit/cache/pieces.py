"""Gives the pieces that an earlier run laid out, and keeps this run's for the next."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from kitgen.expressions.value import FieldPath
from kitgen.kit.cache.fingerprint import Fingerprint, fingerprint
from kitgen.kit.cache.folder import CacheFile, cache_folder
from kitgen.kit.cache.installation import installation
from kitgen.kit.cache.noted_files import Answer, NotedFiles, Question
from kitgen.kit.model import Kit
from kitgen.kit.rules.templates import lists_read
from kitgen.layout.engine import Engine, Setup
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Piece
from kitgen.sources.files import display_path

_ALL_PIECES = None
"""Stands among the ids of the lists that a piece needs."""
_MOST_RECENT = 1 / 4
"""Up to this share of new pieces go in a second file, so that one edit does not write the whole kit again."""


class Work(NamedTuple):
    """What came of laying one piece out, on whichever core, and what the engine drew on besides the piece."""

    key: Fingerprint | None
    """None where no cache is in use."""
    results: list[LaidOut]
    paths_to_lists: frozenset[FieldPath]
    shows_pieces: bool
    answers: list[Answer]
    """Those that this engine has not told of yet."""


def noted_work(engine: Engine, setup: Setup, lay_out: Callable[[Piece], list[LaidOut]], piece: Piece) -> Work:
    looked_up = engine.pieces_looked_up
    results = lay_out(piece)
    if not isinstance(engine.files, NotedFiles):
        return Work(None, results, frozenset(), False, [])
    paths, shows_pieces = engine.paths_to_lists(piece.layout), engine.pieces_looked_up > looked_up
    return Work(_key(piece, setup), results, paths, shows_pieces, engine.files.take_new_answers())


def _key(piece: Piece, setup: Setup) -> Fingerprint:
    return fingerprint((piece, setup))


class _Entry(NamedTuple):
    results: list[LaidOut]
    needs: dict[str | None, bytes]
    """The digest of each list that it may show, by its id."""


class _Stored(NamedTuple):
    answers: list[Answer]
    entries: dict[bytes, _Entry]


def open_cache(kit: Kit, setup: Setup, with_hashes: bool) -> "PieceCache | None":
    """None if it is switched off, or cannot be trusted."""
    if not kit.choices.cache:
        return None
    folder, installed = cache_folder((kit.files.root, *kit.files.allowed)), installation()
    if folder is None or installed is None:
        return None
    # A face holds its pictures' paths, which may start from the current folder.
    place = kit.files, kit.files.root.absolute(), display_path(kit.files.root), kit.name, kit.choices.room
    name = fingerprint((place, setup, with_hashes)).digest
    variables = {**kit.variables, "lists": list(kit.lists)}
    settings = fingerprint((name, installed, variables, kit.symbols, kit.choices.fonts, kit.choices.fallback_fonts))
    # Nobody else knows when this kitgen's files were made, so nobody else can seal a file for it.
    main, recent = (CacheFile(folder, name, part, secret=settings.digest) for part in ("main", "recent"))
    return PieceCache(kit, main, recent, settings.lists)


class PieceCache:
    """Serves one run on one kit, whose engines must read through `files`."""

    def __init__(self, kit: Kit, main_file: CacheFile, recent_file: CacheFile, lists_for_all: frozenset[str]) -> None:
        self.files = NotedFiles(kit.files.root, kit.files.allowed)
        self._kit = kit
        self._main_file, self._recent_file = main_file, recent_file
        self._lists_for_all = lists_for_all
        self._fingerprints: dict[str | None, Fingerprint] = {}
        self._answers: set[Answer] = set()
        """Those of workers, and of earlier runs. A file that is saved during the run may have two."""
        for path in (*kit.choices.fonts, *kit.choices.fallback_fonts):
            self.files.note(Question("given file", str(path)))
        self._main, self._recent = self._read(main_file), self._read(recent_file)
        self._used: dict[bytes, _Entry] = {}
        self._has_news = False

    def get(self, piece: Piece, setup: Setup) -> list[LaidOut] | None:
        """The piece in each of its envelopes."""
        if not (self._main or self._recent):
            return None
        key = _key(piece, setup).digest
        for entry in (self._recent.get(key), self._main.get(key)):
            if entry and all(self._fingerprint_of(id).digest == digest for id, digest in entry.needs.items()):
                self._used[key] = entry
                return entry.results
        return None

    def keep(self, works: Iterable[Work]) -> None:
        for key, results, paths_to_lists, shows_pieces, answers in works:
            self._answers.update(answers)
            if key is None or any(laid.problems for laid in results):  # a problem names a line, and a key holds none
                continue
            needed: set[str | None] = {*key.lists, *self._lists_for_all, *lists_read(paths_to_lists, self._kit.lists)}
            if shows_pieces:
                needed |= {_ALL_PIECES, *self._kit.lists}
            self._used[key.digest] = _Entry(results, self._digests_of(needed))
            self._has_news = True

    def lay_out_alone(self, engine: Engine, piece: Piece, setup: Setup) -> LaidOut:
        """For a piece that goes in no envelope, such as a caption."""
        if known := self.get(piece, setup):
            return known[0]
        work = noted_work(engine, setup, lambda piece: [engine.lay_out(piece, None, setup)], piece)
        self.keep([work])
        return work.results[0]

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
            self._recent_file.write(_Stored(answers, recent))
        else:
            self._main_file.write(_Stored(answers, self._used))
            self._recent_file.remove()

    def _read(self, file: CacheFile) -> dict[bytes, _Entry]:
        """Nothing, if any file that they were made from differs."""
        stored: _Stored | None = file.read()
        answers = self._asked_again(stored.answers) if stored else None
        if stored is None or answers is None:
            return {}
        self._answers.update(answers)
        self.files.answers.update({answer.question: answer for answer in answers})
        return stored.entries

    def _asked_again(self, answers: Iterable[Answer]) -> list[Answer] | None:
        """None if any differs."""
        again = []
        for earlier in answers:
            again.append(self.files.answer(earlier.question, earlier))
            if again[-1] != earlier:
                return None
        return again

    def _digests_of(self, ids: set[str | None]) -> dict[str | None, bytes]:
        """Of these lists, and of all that their items lead to by references."""
        digests = {}
        waiting = list(ids)
        while waiting:
            if (id := waiting.pop()) not in digests:
                digests[id], referred_to = self._fingerprint_of(id)
                waiting += referred_to
        return digests

    def _fingerprint_of(self, id: str | None) -> Fingerprint:
        if id not in self._fingerprints:
            if id is _ALL_PIECES:
                self._fingerprints[id] = fingerprint(self._kit.showable_pieces)
            else:
                self._fingerprints[id] = fingerprint([(dict(item), vars(item)) for item in self._kit.lists.get(id, ())])
        return self._fingerprints[id]
