"""Sorts a laid-out kit into what an export takes: packs of cards, each with a name for its files and a count."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from kitgen.games.deck_type import LABELS
from kitgen.kit.laid_kit import LaidKit
from kitgen.kit.model import Kit
from kitgen.layout.engine import Setup
from kitgen.model.face import Face, Group
from kitgen.model.geometry import Rect, moved, rectangle
from kitgen.model.laid_out import Batch, LaidOut
from kitgen.model.piece import Deck, Piece
from kitgen.model.problems import Problem, has_errors, note, quoted
from kitgen.model.sizes import Size
from kitgen.writers.exports.interface import Card, Pack, appearance_key
from kitgen.writers.exports.names import FileNames


def deck_order(kit: Kit) -> list[str]:
    """The decks of the whole kit. Their order decides their folders' names and the colors of their plain backs."""
    order = list(dict.fromkeys(piece.deck.id for piece in kit.pieces if piece.count))
    for place, deck in enumerate(kit.deck_ids):
        # A deck that an error has left without pieces keeps its place. That of the labels is last.
        if deck not in order and deck != LABELS.id and has_errors(kit.problems_of([deck])):
            order.insert(sum(earlier in order for earlier in kit.deck_ids[:place]), deck)
    return order


def with_name_rivals(pieces: Sequence[Piece], wanted: Collection[str]) -> set[str]:
    """The wanted ids, and those of the pieces that could take one of their file names in a whole export.

    A file's name is the piece's, perhaps with an envelope, a leaf or a number after a hyphen. So `saga` and
    `saga-leaf-2` are rivals, and which of them gives way can only be told by laying both out.
    """
    stems = {piece.id: (piece.deck.id, FileNames().new(_item_id(piece)).casefold()) for piece in pieces}
    taken = set(stems.values())
    roots = {}
    for piece_id, (deck, stem) in stems.items():
        words = stem.split("-")
        beginnings = ((deck, "-".join(words[:count])) for count in range(1, len(words) + 1))
        roots[piece_id] = next(beginning for beginning in beginnings if beginning in taken)
    wanted_roots = {roots[piece_id] for piece_id in wanted}
    return {piece_id for piece_id, root in roots.items() if root in wanted_roots}


def packs_of(
    batches: Iterable[Batch], margin: float, decks: Sequence[str] = (), wanted: Collection[str] | None = None
) -> list[Pack]:
    """A deck's packs come together. A `page` piece gets its `margin`, so that it is a whole sheet of paper.

    All `decks` and all cards take their names, wanted or not, so that a part has the same file names as the whole.
    """
    by_deck: dict[str, list[Batch]] = {deck: [] for deck in decks}
    for batch in batches:
        by_deck.setdefault(batch.piece.deck.id, []).append(batch)
    on_paper = cache(_with_margin)  # so that a back which many pages share stays one face
    deck_names = FileNames("order-sheet", "reprint")
    packs = []
    for deck_id, members in by_deck.items():
        stem = deck_names.new(deck_id)
        card_names = FileNames()
        by_format: dict[tuple[Size, bool, bool], list[Card]] = {}
        for piece_id, group in groupby(members, key=lambda batch: batch.piece.id):
            of_piece = list(group)
            laid_out = of_piece[0].laid
            cards = list(_cards(of_piece, card_names))
            if wanted is not None and piece_id not in wanted:
                continue
            for index, card in enumerate(cards):
                if laid_out.page and card.piece.deck.binding == "booklet":
                    fold = "right" if index % len(laid_out.leaves) % 2 else "left"
                    card = card._replace(front=on_paper(card.front, margin, fold))
                elif laid_out.page:
                    back = on_paper(card.back, margin) if card.back else None
                    card = card._replace(front=on_paper(card.front, margin), back=back)
                by_format.setdefault((card.front.size, laid_out.tile, laid_out.page), []).append(card)
        for (size, is_board, is_page), cards in by_format.items():
            packs.append(Pack(members[0].piece.deck, stem, size, tuple(cards), is_board, is_page))
    return packs


def with_backs(
    packs: Sequence[Pack], needs_backs: Callable[[Pack], bool], laid_kit: LaidKit, decks: Sequence[str]
) -> tuple[list[Pack], list[Problem]]:
    """The packs with a plain back on each card that needs one and has none, and a note that says so."""
    result: list[Pack] = []
    problems: list[Problem] = []
    given: Counter[Deck] = Counter()
    for pack in packs:
        without_back = sum(card.copies for card in pack.cards if not card.back)
        if without_back and needs_backs(pack):
            laid_out = _plain_back(pack, decks.index(pack.deck.id), laid_kit)
            problems += laid_out.problems
            back = laid_out.leaves[0].front if laid_out.leaves else None
            pack = replace(pack, cards=tuple(card._replace(back=card.back or back) for card in pack.cards))
            given[pack.deck] += without_back
        result.append(pack)
    for deck, count in given.items():
        which = "1 piece has no back, and gets" if count == 1 else f"{count:,} pieces have no back, and get"
        hint = "for one of your own, add back: to the deck's layout" if deck.location else ""
        problems.append(note("plain-back", f"deck {quoted(deck.id)}: {which} a plain one", deck.location, hint))
    return result, problems


def _plain_back(pack: Pack, deck_index: int, laid_kit: LaidKit) -> LaidOut:
    deck = replace(pack.deck, size=f"{pack.size.width:.4f}x{pack.size.height:.4f}mm")
    data = {"side": min(pack.size), "deck_index": deck_index}
    piece = Piece(f"{deck.id}/plain-back", deck, deck.id, "plain-back", data, kind="the plain back of deck")
    return laid_kit.engine.lay_out(piece, None, Setup(laid_kit.options.area, laid_kit.options.bleed))


def _cards(batches: Sequence[Batch], names: FileNames) -> Iterator[Card]:
    """One piece's. Copies in different envelopes are one card unless they show their envelope."""
    by_appearance: dict[object, list[Batch]] = {}
    for batch in batches:
        faces = tuple(face and appearance_key(face) for leaf in batch.laid.leaves for face in leaf)
        by_appearance.setdefault(faces, []).append(batch)
    for alike in by_appearance.values():
        first = alike[0]
        name = _item_id(first.piece)
        if len(by_appearance) > 1:
            name += f"-{first.envelope.id}"
        copies = sum(len(batch.copies) for batch in alike)
        for number, (front, back) in enumerate(first.laid.leaves, 1):
            stem = names.new(f"{name}-leaf-{number}" if len(first.laid.leaves) > 1 else name)
            yield Card(first.piece, stem, front, back, copies)


def _item_id(piece: Piece) -> str:
    return piece.id.partition("/")[2]


def _with_margin(face: Face, margin: float, fold: str = "") -> Face:
    """A booklet's page has none on the side of its `fold`."""
    area = Rect(0, 0, *face.size)
    paper = area.grown(margin)
    art = Group(face.ops, moved(0 if fold == "left" else margin, margin), rectangle(area))
    size = Size(paper.width - margin if fold else paper.width, paper.height)
    return Face(size, (art,), 0, face.key and f"{face.key}-on-paper{fold}")
