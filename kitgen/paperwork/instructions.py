"""The facts for the print plan and the reprint slip."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from kitgen.impose.documents import Document
from kitgen.kit.laid_kit import LaidKit
from kitgen.model.lengths import millimetres
from kitgen.model.page import Page
from kitgen.model.sizes import PAPERS, SLEEVES, Size, size_name
from kitgen.model.swap import Swap
from kitgen.paperwork.cutting import cutting_facts
from kitgen.paperwork.stationery import Stationery

_SWAPS_A_SLIP = 1000
"""More go on a further slip, since one piece may hold only so many boxes."""


def plan_pages(laid: LaidKit, documents: Sequence[Document], stationery: Stationery) -> list[Page]:
    """The print plan, and the cutting guide if there is anything to cut."""
    facts = _printing(laid, documents, stationery) | {
        "sleeves": _sleeves(documents),
        "supplies": [{"id": supply.id, "name": supply.name, "count": supply.count} for supply in laid.kit.supplies],
        "envelopes": len(laid.kit.envelopes),
        "labels": any(
            batch.piece.deck.id == "envelopes" and batch.piece.layout == "envelope" for batch in laid.batches
        ),
    }
    cutting = cutting_facts(documents, stationery)
    guide = stationery.pages("cutting-guide", facts | cutting) if facts["cuts"] else []
    return stationery.pages("print-plan", facts) + guide


def slip_pages(
    laid: LaidKit, documents: Sequence[Document], swaps: Sequence[Swap], stationery: Stationery
) -> list[Page]:
    known = {envelope.id: envelope for envelope in laid.kit.envelopes}
    order = {envelope: place for place, envelope in enumerate(known)}
    swaps = sorted(swaps, key=lambda swap: (order.get(swap.envelope, len(order)), swap.envelope))
    facts = _printing(laid, documents, stationery)
    pages = []
    for start in range(0, len(swaps), _SWAPS_A_SLIP):
        envelopes = [
            {
                "name": stationery.printable(known[envelope].name if envelope in known else envelope),
                "code": known[envelope].code if envelope in known else "",
                "swaps": [_swap(swap, stationery) for swap in listed],
            }
            for envelope, listed in groupby(swaps[start : start + _SWAPS_A_SLIP], lambda swap: swap.envelope)
        ]
        pages += stationery.pages("reprint-slip", facts | {"envelopes": envelopes} | ({"files": []} if start else {}))
    return pages


def _swap(swap: Swap, stationery: Stationery) -> dict[str, Any]:
    names = {"id": stationery.printable(swap.piece, 130), "name": stationery.printable(swap.name)}
    return names | {"reason": swap.reason, "take_out": swap.take_out, "put_in": swap.put_in}


def _printing(laid: LaidKit, documents: Sequence[Document], stationery: Stationery) -> dict[str, Any]:
    options = laid.options
    stocks: Counter[str] = Counter()
    for document in documents:
        stocks[document.stock] += len(document.sheets)
    sheets = [sheet for document in documents for sheet in document.sheets]
    name = size_name(options.paper)
    return {
        "title": stationery.printable(laid.kit.title, 55),
        "paper": _dimensions(options.paper) | {"name": name.capitalize() if name in PAPERS else ""},
        "files": [_file(document, stationery) for document in documents],
        "stocks": [{"id": stationery.printable(stock), "sheets": count} for stock, count in stocks.items()],
        "sheets": len(sheets),
        "pieces": sum(document.copies for document in documents),
        "sides": next((document.sides for document in documents if document.sides != "fronts"), "fronts"),
        "back_offset": [millimetres(length) for length in options.back_offset] if any(options.back_offset) else [],
        "bleed": options.bleed > 0,
        "low_ink": options.low_ink,
        "players": options.players or 0,
        "cuts": any(sheet.grid or sheet.tile for sheet in sheets),
        "tiles": any(sheet.tile for sheet in sheets),
    }


def _file(document: Document, stationery: Stationery) -> dict[str, Any]:
    decks = dict.fromkeys(origin.batch.piece.deck for origin in document.origins)
    return {
        "path": stationery.printable(document.path, 80),
        "decks": stationery.printable(", ".join(deck.name or deck.id for deck in decks), 160),
        "envelope": document.envelope.name if document.envelope else "",
        "stock": stationery.printable(document.stock),
        "sides": document.sides,
        "pieces": document.copies,
        "sheets": len(document.sheets),
    }


def _sleeves(documents: Sequence[Document]) -> list[dict[str, Any]]:
    """One for each card that is cut out, where a sleeve is made for its size."""
    cards: Counter[Size] = Counter()
    for document in documents:
        for sheet in document.sheets:
            if sheet.grid:
                cards[sheet.grid.piece] += sum(each.side == "front" for each in sheet.front.placements)
    sleeves: Counter[Size] = Counter()
    for size, count in cards.items():
        if sleeve := SLEEVES.get(size_name(size) or ""):
            sleeves[sleeve] += count
    return [_dimensions(sleeve) | {"count": count} for sleeve, count in sleeves.most_common()]


def _dimensions(size: Size) -> dict[str, Any]:
    return {"width": millimetres(size.width), "height": millimetres(size.height)}
