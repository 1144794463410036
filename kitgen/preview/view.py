"""A snapshot as the page sees it: plain data, and the pictures that it may ask for."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kitgen import api
from kitgen.model.face import Face
from kitgen.model.laid_out import Batch, Mark
from kitgen.model.page import Page
from kitgen.model.problems import Problem, has_errors
from kitgen.model.sizes import size_name
from kitgen.preview.piece_finder import PieceFinder
from kitgen.preview.session import Snapshot

_SEVERITIES = ("error", "warning", "note")
_MOST_PROBLEMS = 500
_MOST_SEARCHED = 2000  # characters of a piece


class View:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        pieces = [batch.piece for batch in snapshot.gallery.batches.values()]
        self._finder = PieceFinder(pieces, snapshot.kit.kit_file if snapshot.kit else None)
        self.pictures: dict[str, Page] = {}
        """By a name that changes whenever the picture does."""
        self.data = self._describe()

    def _describe(self) -> dict[str, Any]:
        snapshot, kit = self.snapshot, self.snapshot.kit
        decks: dict[str, dict[str, Any]] = {}
        for batch in snapshot.gallery.batches.values():
            deck = batch.piece.deck
            decks.setdefault(deck.id, {"id": deck.id, "name": deck.name or deck.id, "pieces": []})
            decks[deck.id]["pieces"].append(self._piece(batch))
        problems = sorted(snapshot.problems, key=lambda problem: _SEVERITIES.index(problem.severity))
        return {
            "version": snapshot.version,
            "title": kit.title if kit else "",
            "decks": list(decks.values()),
            "problems": [self._problem(problem) for problem in problems[:_MOST_PROBLEMS]],
            "errors": sum(problem.severity == "error" for problem in problems),
            "warnings": sum(problem.severity == "warning" for problem in problems),
            "settled": snapshot.settled,
            "printable": not has_errors(problems),
            "files": [self._file(pdf) for pdf in snapshot.prepared.pdfs] if snapshot.prepared else [],
            "options": {
                "paper": size_name(snapshot.options.paper) or str(snapshot.options.paper),
                "sides": snapshot.options.sides,
                "players": snapshot.players or snapshot.options.players or "",
                "low_ink": snapshot.options.low_ink,
            },
            "seated": bool(kit and kit.takes_head_count) or bool(snapshot.players),
        }

    def _piece(self, batch: Batch) -> dict[str, Any]:
        piece, laid_out, gallery = batch.piece, batch.laid, self.snapshot.gallery
        faces = []
        for number, leaf in enumerate(laid_out.leaves, 1):
            for side, face in (("front", leaf.front), ("back", leaf.back)):
                if face is None:
                    continue
                faces.append(
                    {
                        **self._face(face, 0 if laid_out.page else face.bleed),
                        "side": side,
                        "leaf": number,
                        "safe": laid_out.safe,
                        "shrunk": _rects(laid_out.shrunk, side, number),
                        "overflows": _rects(laid_out.overflows, side, number),
                    }
                )
        return {
            "id": piece.id,
            "name": piece.name,
            "copies": piece.count,
            "faces": faces,
            "words": " ".join(_texts(piece.source))[:_MOST_SEARCHED],
            "changed": piece.id in gallery.changed,
            "stale": piece.id in gallery.stale,
        }

    def _face(self, face: Face, bleed: float) -> dict[str, Any]:
        self.pictures[face.key] = api.face_page(face, bleed)
        return {"picture": face.key, "width": face.size.width, "height": face.size.height, "bleed": bleed}

    def _file(self, pdf: "api.Pdf") -> dict[str, Any]:
        pages = []
        for page in pdf.pages:
            placed = [(each.face.key or id(each.face), each.matrix, each.clip) for each in page.placed]
            name = hashlib.blake2b(repr((page.size, placed)).encode(), digest_size=16).hexdigest()
            self.pictures[name] = page
            pages.append({"picture": name, "width": page.size.width, "height": page.size.height, "bleed": 0})
        return {**pdf.file._asdict(), "faces": pages}

    def _problem(self, problem: Problem) -> dict[str, Any]:
        return {
            "severity": problem.severity,
            "message": problem.message,
            "hint": problem.hint,
            "place": str(problem.location or ""),
            "piece": self._finder.piece_of(problem),
        }


def _rects(marks: Sequence[Mark], side: str, leaf: int) -> list[list[float]]:
    return [[round(value, 2) for value in mark.rect] for mark in marks if (mark.side, mark.leaf) == (side, leaf)]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _texts(list(value.values()))
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each)
