"""The variables of the print plan and the reprint slip."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from kitgen.games.deck_type import LABELS
from kitgen.impose.documents import Document
from kitgen.kit.labels import is_label, label_id
from kitgen.kit.laid_kit import LaidKit
from kitgen.kit.model import Kit
from kitgen.model.die import CARD_SHAPES
from kitgen.model.lengths import millimetres
from kitgen.model.page import Page
from kitgen.model.piece import Envelope
from kitgen.model.print_options import PrintOptions
from kitgen.model.sizes import PAPERS, SLEEVES, Size, size_name
from kitgen.model.swap import Difference, Swap
from kitgen.paperwork.booklets import booklet_variables
from kitgen.paperwork.cutting import cutting_variables
from kitgen.paperwork.effort import effort_of, pieces_in
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.paperwork.names import deck_names, shortened

_SWAPS_A_SLIP = 150
"""More go on a further slip, since one piece may hold only so many boxes and characters."""
_MOST_DIFFERENCES = 8
_LONGEST_EXCERPT = 120


def plan_pages(laid_kit: LaidKit, documents: Sequence[Document], maker: PaperworkMaker) -> list[Page]:
    """The print plan, and the cutting guide if there is anything to cut."""
    variables = plan_variables(laid_kit.kit, laid_kit.options, documents, maker)
    pages = maker.pages("print-plan", variables)
    if variables["cuts"]:
        pages += maker.pages("cutting-guide", variables | cutting_variables(documents, maker))
    return pages


def plan_variables(
    kit: Kit, options: PrintOptions, documents: Sequence[Document], maker: PaperworkMaker
) -> dict[str, object]:
    packing = kit.packing
    return _shared_variables(kit, options, documents, maker) | {
        "sleeves": _sleeves(documents),
        "supplies": [{"id": each.id, "name": each.name, "count": each.count} for each in kit.supplies],
        "staff": [{"id": each.id, "name": each.name, "count": each.count} for each in packing.staff],
        "envelopes": len(kit.envelopes),
        "labels": any(piece.deck.id == "envelopes" and piece.layout == "envelope" for piece in kit.pieces),
        "optional": [
            {"id": envelope.id, "name": envelope.name, "pieces": _pieces_in_envelope(envelope, documents)}
            for envelope in kit.envelopes
            if envelope.id in packing.optional_envelopes
        ],
        "left_out": maker.incidental_name(", ".join(each.title for each in packing.omissions)),
    }


def _pieces_in_envelope(envelope: Envelope, documents: Sequence[Document]) -> int:
    return sum(batch.envelope.id == envelope.id for document in documents for batch in pieces_in(document))


def slip_pages(
    laid_kit: LaidKit,
    documents: Sequence[Document],
    swaps: Sequence[Swap],
    envelopes_on_paper: Sequence[Envelope],
    maker: PaperworkMaker,
) -> list[Page]:
    """Envelopes are in the kit's order, and those that it no longer has come last."""
    envelopes = {envelope.id: envelope for envelope in (*envelopes_on_paper, *laid_kit.kit.envelopes)}
    places = {envelope.id: place for place, envelope in enumerate(laid_kit.kit.envelopes)}
    swaps = sorted(swaps, key=lambda swap: (places.get(swap.envelope, len(places)), swap.envelope))
    variables = _shared_variables(laid_kit.kit, laid_kit.options, documents, maker)
    variables |= cutting_variables(documents, maker)
    # A free deck may take the id of the labels' deck.
    is_free_deck = any(piece.deck.id == LABELS.id and not is_label(piece) for piece in laid_kit.kit.all_pieces)
    labels = set() if is_free_deck else {label_id(swap.envelope) for swap in swaps}
    pages = []
    for start in range(0, len(swaps), _SWAPS_A_SLIP):
        sections = []
        for envelope_id, its_swaps in groupby(swaps[start : start + _SWAPS_A_SLIP], lambda swap: swap.envelope):
            envelope = envelopes.get(envelope_id, Envelope(envelope_id, name=envelope_id, code=""))
            lines = [_swap_variables(swap, maker) | {"is_label": swap.piece in labels} for swap in its_swaps]
            sections.append({"name": maker.incidental_name(envelope.name), "code": envelope.code, "swaps": lines})
        pages += maker.pages("reprint-slip", variables | {"envelopes": sections})
        variables["files"] = []  # only the first slip lists them
    return pages


def _swap_variables(swap: Swap, maker: PaperworkMaker) -> dict[str, object]:
    differences = swap.differences or ()
    return {
        "id": maker.incidental_name(swap.piece),
        "name": maker.incidental_name(swap.name),
        "reason": swap.reason,
        "take_out": swap.take_out,
        "put_in": swap.put_in,
        "differences": [_difference_variables(each, maker) for each in differences[:_MOST_DIFFERENCES]],
        "further_differences": len(differences[_MOST_DIFFERENCES:]),
        "fields_are_the_same": swap.differences == (),
    }


def _difference_variables(difference: Difference, maker: PaperworkMaker) -> dict[str, str]:
    texts = {"field": difference.field.replace("_", " "), "old": difference.old, "new": difference.new}
    return {part: maker.as_typed(shortened(text, _LONGEST_EXCERPT)) for part, text in texts.items()}


def _shared_variables(
    kit: Kit, options: PrintOptions, documents: Sequence[Document], maker: PaperworkMaker
) -> dict[str, object]:
    effort = effort_of(documents)
    rows = [list(alike) for _, alike in groupby(documents, lambda document: (document.path, document.stock))]
    stocks: Counter[str] = Counter()
    for document in documents:
        stocks[document.stock] += len(document.sheets)
    sheets = [sheet for document in documents for sheet in document.sheets]
    paper_name = size_name(options.paper)
    return {
        "title": maker.incidental_name(kit.title),
        "paper": _dimensions(options.paper) | {"name": paper_name.capitalize() if paper_name in PAPERS else ""},
        "files": [_file_variables(parts, maker) for parts in rows],
        "one_file": options.group_by == "one",
        "effort": effort._asdict(),
        "stocks": [{"id": maker.incidental_name(stock), "sheets": count} for stock, count in stocks.items()],
        "sheets": len(sheets),
        "pieces": effort.pieces,
        "sides": next((document.sides for document in documents if document.sides != "fronts"), "fronts"),
        "back_offset": [millimetres(length) for length in options.back_offset] if any(options.back_offset) else [],
        "bleed": options.bleed > 0,
        "low_ink": options.low_ink,
        "booklets": booklet_variables(documents, options, maker),
        "boxes": any(batch.piece.kind == "box" for document in documents for batch in pieces_in(document)),
        "players": options.players or 0,
        "cuts": any(sheet.grid or sheet.tile for sheet in sheets),
        "tiles": any(sheet.tile for sheet in sheets),
    }


def _file_variables(parts: Sequence[Document], maker: PaperworkMaker) -> dict[str, object]:
    """For a file, or for the pages of one stock in a file of several."""
    document = parts[0]
    return {
        "path": maker.incidental_name(document.path),
        "decks": maker.incidental_name(deck_names(origin.batch.piece for part in parts for origin in part.origins)),
        "envelope": document.envelope.name if document.envelope else "",
        "stock": maker.incidental_name(document.stock),
        "sides": "manual-backs" if document.backs else document.sides,
        "pieces": sum(len(pieces_in(part)) for part in parts),
        "sheets": sum(len(part.sheets) for part in parts),
        "first_page": document.first_page,
        "last_page": parts[-1].first_page + parts[-1].pages - 1,
    }


def _sleeves(documents: Sequence[Document]) -> list[dict[str, object]]:
    """One for each card that is cut out, where a sleeve is made for its size."""
    cards: Counter[Size] = Counter()
    for document in documents:
        for sheet in document.sheets:
            if sheet.grid and sheet.grid.shape in CARD_SHAPES:
                cards[sheet.grid.piece] += sum(each.side == "front" for each in sheet.front.placements)
    sleeves: Counter[Size] = Counter()
    for size, count in cards.items():
        if sleeve := SLEEVES.get(size_name(size) or ""):
            sleeves[sleeve] += count
    return [_dimensions(sleeve) | {"count": count} for sleeve, count in sleeves.most_common()]


def _dimensions(size: Size) -> dict[str, object]:
    return {"width": millimetres(size.width), "height": millimetres(size.height)}
