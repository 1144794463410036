"""Gives the one piece of each deck that has a `document` its text, and the list of the kit's components."""

import posixpath
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from kitgen.games.protocol import Supply
from kitgen.games.wording import Data, Words
from kitgen.kit.concerns import Concerns
from kitgen.kit.documents.manuscript import Manuscript
from kitgen.kit.documents.markdown import every_block, read_markdown
from kitgen.kit.kit_file import DeckEntry, KitFile
from kitgen.model.limits import DOCUMENT_CHARACTERS
from kitgen.model.piece import MARKDOWN_SUFFIXES, Piece
from kitgen.model.problems import KitError, Location, Problem, quoted, refusal
from kitgen.model.records import Record
from kitgen.model.symbols import Symbols
from kitgen.sources.encoding import read_text
from kitgen.sources.files import KitFiles, display_path


@dataclass(frozen=True)
class Documents:
    kit_file: KitFile
    files: KitFiles
    symbols: Symbols
    words: Words
    supplies: Sequence[Supply]
    concerns: Concerns

    def filled_in(self, pieces: Sequence[Piece]) -> list[Piece]:
        """The kit's pieces. A document that cannot be read is left out."""
        entries = {entry.id: entry for entry in self.kit_file.free if entry.document}
        # A box or another document may show this one, and is no part of play.
        unlisted = {entry.id for entry in self.kit_file.free if entry.document or entry.holds}
        filled = []
        for piece in pieces:
            if piece.deck.id not in entries:
                filled.append(piece)
                continue
            problems: list[Problem] = []
            try:
                document = self._read(piece, entries[piece.deck.id], problems)
                filled.append(self._with_components(document, pieces, unlisted))
            except KitError as failure:
                problems += failure.problems
            self.concerns.add(problems, [piece.deck.id])
        return filled

    def _read(self, piece: Piece, entry: DeckEntry, problems: list[Problem]) -> Piece:
        name, at = (entry.document or "").replace("\\", "/"), entry.at("document")
        path = self.files.find(name, at)
        if path.suffix.lower() not in MARKDOWN_SUFFIXES:
            hint = "save it as Markdown or plain text, with a name that ends in .md"
            raise refusal("bad-value", f"{quoted(path.name)} is not a Markdown file", at, hint)
        text, found = read_text(path, entry.encoding)
        problems += found
        start = Location(display_path(path), 1, 1)
        if len(text) > DOCUMENT_CHARACTERS:
            message = f"{quoted(path.name)} is past the limit of {DOCUMENT_CHARACTERS:,} characters for a document"
            raise refusal("limit", message, start, "split it in two")

        manuscript = Manuscript(start.file, posixpath.dirname(name), text.split("\n"), self.words["document"], problems)
        data = read_markdown(manuscript, self.symbols)
        if not (data["blocks"] or data["title"]):
            raise refusal("empty-deck", f"{quoted(path.name)} has nothing to print", start, "write in it, and save it")
        deck = replace(piece.deck, binding="booklet" if entry.booklet else "pages")
        data = {**piece.data, **data, "components": [], "supplies": []}
        return replace(piece, deck=deck, data=data, source=Record(start), kind="document")

    def _with_components(self, document: Piece, pieces: Iterable[Piece], unlisted: Collection[str]) -> Piece:
        """Only a document that lists them depends on them."""
        if all(block["kind"] != "components" for block in every_block(document.data["blocks"])):
            return document
        decks: dict[str, Data] = {}
        for piece in pieces:
            if piece.deck.id not in unlisted:
                fresh = {"id": piece.deck.id, "name": piece.deck.name, "count": 0, "piece": piece.id}
                decks.setdefault(piece.deck.id, fresh)["count"] += piece.count
        every_deck = [*self.kit_file.built_in, *(entry.id for entry in self.kit_file.free), *decks]
        self.concerns.note_reader(document.deck.id, (id for id in every_deck if id not in unlisted))
        supplies = [{"id": supply.id, "name": supply.name, "count": supply.count} for supply in self.supplies]
        return replace(document, data={**document.data, "components": list(decks.values()), "supplies": supplies})
