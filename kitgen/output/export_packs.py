"""Sorts a laid-out kit into what an export takes: packs of cards, each with a name for its files and a count."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from kitgen.kit.laid_kit import LaidKit
from kitgen.layout.engine import Setup
from kitgen.model.face import Face, Group
from kitgen.model.geometry import Rect, moved, rectangle
from kitgen.model.laid_out import Batch
from kitgen.model.piece import Deck, Piece
from kitgen.model.problems import Problem, note, quoted
from kitgen.model.sizes import Size
from kitgen.writers.exports.interface import Card, Pack, appearance_key
from kitgen.writers.exports.names import FileNames


def packs_of(batches: Iterable[Batch], margin: float, wanted: set[str] | None = None) -> list[Pack]:
    """A deck's packs come together. A `page` piece gets its `margin`, so that it is a whole sheet of paper."""
    decks: dict[str, list[Batch]] = {}
    for batch in batches:
        decks.setdefault(batch.piece.deck.id, []).append(batch)
    on_paper = cache(lambda face: face and _with_margin(face, margin))
    stems = FileNames("order-sheet", "reprint")
    packs = []
    for members in decks.values():
        deck, names = members[0].piece.deck, FileNames()
        kinds: dict[tuple[Size, bool, bool], list[Card]] = {}
        for _, group in groupby(members, key=lambda batch: batch.piece.id):
            of_piece = list(group)
            laid = of_piece[0].laid
            for card in _cards(of_piece, names):
                if laid.page:
                    card = card._replace(front=on_paper(card.front), back=on_paper(card.back))
                # Every card takes its name, so that a part has the same file names as the whole.
                if wanted is None or card.piece.id in wanted:
                    kinds.setdefault((card.front.size, laid.tile, laid.page), []).append(card)
        stem = stems.new(deck.id)
        packs += [Pack(deck, stem, size, tuple(cards), board, page) for (size, board, page), cards in kinds.items()]
    return packs


def with_backs(
    packs: Sequence[Pack], wanted: Callable[[Pack], bool], laid: LaidKit
) -> tuple[list[Pack], list[Problem]]:
    """The packs with a plain back on each card that is `wanted` with one and has none, and a note that says so."""
    result: list[Pack] = []
    problems: list[Problem] = []
    decks = list(dict.fromkeys(piece.deck.id for piece in laid.kit.pieces))
    given: Counter[Deck] = Counter()
    for pack in packs:
        bare = sum(card.copies for card in pack.cards if not card.back)
        if bare and wanted(pack):
            deck = replace(pack.deck, size=f"{pack.size.width:.4f}x{pack.size.height:.4f}mm")
            data = {"side": min(pack.size), "deck_index": decks.index(deck.id)}
            piece = Piece(f"{deck.id}/plain-back", deck, deck.id, "plain-back", data, kind="the plain back of deck")
            back = laid.engine.lay_out(piece, None, Setup(laid.options.area, laid.options.bleed))
            problems += back.problems
            plain = back.leaves[0].front if back.leaves else None
            pack = replace(pack, cards=tuple(card._replace(back=card.back or plain) for card in pack.cards))
            given[pack.deck] += bare
        result.append(pack)
    for deck, count in given.items():
        which = "1 piece has no back, and gets" if count == 1 else f"{count:,} pieces have no back, and get"
        hint = "for one of your own, add back: to the deck's layout" if deck.location else ""
        problems.append(note("plain-back", f"deck {quoted(deck.id)}: {which} a plain one", deck.location, hint))
    return result, problems


def _cards(batches: Sequence[Batch], names: FileNames) -> Iterator[Card]:
    """One piece's. Copies in different envelopes are one card unless they show their envelope."""
    looks: dict[object, list[Batch]] = {}
    for batch in batches:
        faces = tuple(face and appearance_key(face) for leaf in batch.laid.leaves for face in leaf)
        looks.setdefault(faces, []).append(batch)
    for alike in looks.values():
        piece, envelope, laid, _ = alike[0]
        name = piece.id.partition("/")[2] + (f"-{envelope.id}" if len(looks) > 1 else "")
        for number, (front, back) in enumerate(laid.leaves, 1):
            stem = names.new(f"{name}-leaf-{number}" if len(laid.leaves) > 1 else name)
            yield Card(piece, stem, front, back, sum(len(batch.copies) for batch in alike))


def _with_margin(face: Face, margin: float) -> Face:
    area = Rect(0, 0, *face.size)
    art = Group(face.ops, moved(margin, margin), rectangle(area))
    return Face(Size(*area.grown(margin)[2:]), (art,), 0, face.key and f"{face.key}-on-paper")
