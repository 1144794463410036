"""A snapshot as the page sees it: plain data, and the pictures that it may ask for."""

from typing import Any

from kitgen.model.laid_out import Batch
from kitgen.model.problems import Problem, has_errors
from kitgen.model.request import PASTED_NAMES
from kitgen.preview.pictures import Picture, Pictures
from kitgen.preview.piece_finder import PieceFinder
from kitgen.preview.print_panel import describe_panel
from kitgen.preview.printed_words import printed_words
from kitgen.preview.sheets import Sheets
from kitgen.preview.snapshot import Snapshot

_SEVERITIES = ("error", "warning", "note")
_MOST_PROBLEMS = 500


class View:
    def __init__(self, snapshot: Snapshot, last: "View | None" = None) -> None:
        self.snapshot = snapshot
        pieces = [batch.piece for batch in snapshot.gallery.batches.values()] if snapshot.problems else []
        self._finder = PieceFinder(pieces, snapshot.kit.kit_file if snapshot.kit else None)
        self._pictures = Pictures()
        has_same_sheets = last is not None and last.sheets.printout is snapshot.printout
        self.sheets: Sheets = last.sheets if last and has_same_sheets else Sheets(snapshot.printout)
        self.data = self._describe()

    def picture(self, name: str) -> Picture | None:
        return self._pictures.get(name) or self.sheets.pictures.get(name)

    def _describe(self) -> dict[str, Any]:
        snapshot, kit = self.snapshot, self.snapshot.kit
        decks: dict[str, dict[str, Any]] = {}
        for batch in snapshot.gallery.batches.values():
            deck = batch.piece.deck
            decks.setdefault(deck.id, {"id": deck.id, "name": deck.name or deck.id, "pieces": []})
            decks[deck.id]["pieces"].append(self._piece(batch))
        problems = sorted(snapshot.problems, key=lambda problem: _SEVERITIES.index(problem.severity))
        return {
            "run": snapshot.run,
            "version": snapshot.version,
            "reading": snapshot.reading,
            "title": kit.title if kit else "",
            "decks": list(decks.values()),
            "new_ids": snapshot.gallery.new_ids,
            "problems": [self._problem(problem) for problem in problems[:_MOST_PROBLEMS]],
            "errors": sum(problem.severity == "error" for problem in problems),
            "warnings": sum(problem.severity == "warning" for problem in problems),
            "settled": snapshot.settled,
            "printable": not has_errors(problems),
            "effort": self.sheets.effort,
            "files": self.sheets.files,
            **describe_panel(snapshot),
        }

    def _piece(self, batch: Batch) -> dict[str, Any]:
        piece, gallery, glimpses = batch.piece, self.snapshot.gallery, self.snapshot.glimpses
        return {
            "id": piece.id,
            "name": piece.name,
            "copies": piece.count,
            "faces": self._pictures.add_faces(glimpses.get(piece.id, batch.laid), self.snapshot.options),
            "words": " ".join(printed_words(face) for leaf in batch.laid.leaves for face in leaf if face),
            "changed": piece.id in (glimpses or gallery.changed),
            "stale": piece.id in gallery.stale,
        }

    def _problem(self, problem: Problem) -> dict[str, Any]:
        is_of_pasted_names = problem.file == PASTED_NAMES
        return {
            "severity": problem.severity,
            "message": problem.message,
            "hint": problem.hint,
            "place": "" if is_of_pasted_names else str(problem.location or ""),
            "piece": self._finder.piece_of(problem),
            "option": "pasted_names" if is_of_pasted_names else self.snapshot.chosen.option_behind(problem),
        }
