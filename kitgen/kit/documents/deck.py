"""Gives the one piece of each deck that has a `document` its text."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitgen.games.wording import Words
from kitgen.kit.concerns import Concerns
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.documents.manuscript import Manuscript
from kitgen.kit.documents.markdown import read_markdown, words_by_section
from kitgen.kit.kit_file import KitFile
from kitgen.model.limits import DOCUMENT_CHARACTERS
from kitgen.model.piece import MARKDOWN_SUFFIXES, Piece
from kitgen.model.problems import KitError, Location, Problem, has_errors, quoted, refusal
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
    concerns: Concerns

    def filled_in(self, pieces: Sequence[Piece]) -> list[Piece]:
        """The kit's pieces. A document that cannot be read is left out."""
        entries = {entry.id: entry for entry in self.kit_file.free if entry.document}
        filled = []
        for piece in pieces:
            if piece.deck.id not in entries:
                filled.append(piece)
                continue
            problems: list[Problem] = []
            try:
                filled.append(self._read(piece, entries[piece.deck.id], problems))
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
        if not (data["blocks"] or data["title"] or has_errors(problems)):
            raise refusal("empty-deck", f"{quoted(path.name)} has nothing to print", start, "write in it, and save it")
        deck = replace(piece.deck, binding="booklet" if entry.booklet else "pages")
        data = {**piece.data, **data, "components": [], "supplies": [], "sections": words_by_section(data)}
        return replace(piece, deck=deck, data=data, source=Record(start), kind="document")
