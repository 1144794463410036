"""Finds the one design for each automatic deck: its name, figures, picture and text as large as its cards allow."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from math import ceil
from typing import NamedTuple

from kitgen.kit.automatic.design import DeckDesign
from kitgen.kit.automatic.trials import Card, Trials, best_design, cards_to_try
from kitgen.layout.engine import Engine, Setup
from kitgen.model.lengths import POINT
from kitgen.model.piece import AUTOMATIC_FIELD, Piece


class _Scale(NamedTuple):
    """The sizes to choose from, largest first."""

    is_small: bool
    names: tuple[tuple[float, int], ...]
    """Each with its number of lines."""
    labels: tuple[float, ...]
    values: tuple[float, ...]
    texts: tuple[float, ...]
    text_under_image: float
    """A picture gets smaller before the text goes below this."""
    short_rules: float
    """The size of rules so short that they would fit larger still. They are centered."""
    other_rules: float
    """The largest size of any others."""
    tab_height: float
    emblem_size: float
    panel_padding: float


_REGULAR = _Scale(
    is_small=False,
    names=((22, 1), (19, 1), (17, 1), (15, 1), (17, 2), (15, 2), (13, 2)),
    labels=(9, 8, 7, 6.2),
    values=(30, 22, 18, 15, 12),
    texts=(30, 26, 22, 19, 16, 14, 13, 12, 11, 10, 9.5, 9, 8.5, 8),
    text_under_image=10,
    short_rules=16,
    other_rules=14,
    tab_height=5,
    emblem_size=16,
    panel_padding=2,
)
_SMALL = _Scale(
    is_small=True,
    names=((15, 1), (13, 1), (11.5, 1), (13, 2), (11.5, 2), (10, 2)),
    labels=(7, 6.2),
    values=(20, 15, 12, 11, 9),
    texts=(22, 19, 16, 14, 12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5),
    text_under_image=8,
    short_rules=12,
    other_rules=11,
    tab_height=4.2,
    emblem_size=10,
    panel_padding=1.2,
)
_CROWDED = -2
"""The step of `texts` at which a deck counts as crowded."""
_IMAGE_HEIGHTS = range(84, 11, -4)
_MOST_FILLING_ROWS = 5
"""Of figures, on a card that has nothing else."""
_MOST_LINES_TRIED = 25
_MOST_VALUES_TRIED = 4
_MOST_TEXT_TRIED = 2000
"""Characters. It keeps a trial from running on for many cards."""
_SHORT = "x"
"""Stands for a text that takes its place on a trial card, and is not being measured."""
_EMPTY = {
    **dict.fromkeys(("name", "title", "type", "text", "body", "flavor", "image", "back", "back_image"), ""),
    "id": _SHORT,
    "icon": "circle",
    "color": "black",
    "figures": (),
    "lines": (),
}


def measure_decks(kit_pieces: Sequence[Piece], engine: Engine, setup: Setup) -> None:
    """Fills in the sizes of each deck's `design`, the one record that all its cards share."""
    decks: dict[str, list[Piece]] = {}
    for piece in kit_pieces:
        if AUTOMATIC_FIELD in piece.data and piece.data[AUTOMATIC_FIELD]["design"]["draws_front"]:
            decks.setdefault(piece.deck.id, []).append(piece)

    for pieces in decks.values():
        width, height = engine.size_of(pieces[0]) or setup.area
        scale = _SMALL if width < 50 or height < 75 else _REGULAR
        trials = Trials(engine, setup, pieces[0])
        cards = [piece.data[AUTOMATIC_FIELD] for piece in pieces]

        given = DeckDesign(**cards[0]["design"])
        design = _with_front(given, cards, scale, trials)
        if design.text_size <= scale.texts[_CROWDED]:
            design = _with_front(given, cards, _tightened(scale), trials)
        cards[0]["design"].update(asdict(_with_back(design, cards, scale, trials)))


def _with_front(given: DeckDesign, cards: Sequence[Card], scale: _Scale, trials: Trials) -> DeckDesign:
    design = _with_header(replace(given, has_back=False), cards, scale, trials)
    design = _with_figures(design, cards, scale, trials)
    design = _with_image_and_text(design, cards, scale, trials)
    return replace(design, has_back=given.has_back)


def _tightened(scale: _Scale) -> _Scale:
    """For a crowded deck, in which the name, the emblem and the figures leave all the room that they can."""
    return scale._replace(
        names=tuple((size, lines) for size, lines in scale.names if size <= scale.names[-2][0]),
        values=(scale.values[-1] + 2,) * 3 + scale.values[-1:],
        emblem_size=min(scale.emblem_size, 11),
        panel_padding=scale.panel_padding * 0.5,
    )


def _any_has(cards: Sequence[Card], *places: str) -> bool:
    return any(card[place] for card in cards for place in places)


def _with_header(design: DeckDesign, cards: Sequence[Card], scale: _Scale, trials: Trials) -> DeckDesign:
    has_types, has_images = _any_has(cards, "type"), _any_has(cards, "image")
    emblem_size = 0.0
    if _any_has(cards, "has_own_icon"):
        emblem_size = _SMALL.emblem_size if has_images else scale.emblem_size
    elif has_types and not has_images and not scale.is_small:
        emblem_size = scale.emblem_size
    design = replace(design, emblem_size=emblem_size, tab_height=scale.tab_height if has_types else 0)
    if not _any_has(cards, "title"):
        return design

    designs = [
        replace(design, name_size=size, name_lines=lines, name_height=ceil(size * POINT * 1.05 * lines * 10) / 10)
        for size, lines in scale.names
    ]
    tried, outliers = cards_to_try(cards, lambda card: len(card["title"]))
    return best_design(designs, [{**_EMPTY, "title": card["title"]} for card in tried], trials.name_fits, outliers)


def _with_figures(design: DeckDesign, cards: Sequence[Card], scale: _Scale, trials: Trials) -> DeckDesign:
    count = len(cards[0]["figures"])
    if not count:
        return replace(design, label_size=scale.labels[1], value_size=scale.values[2])

    # Each trial card has one of the longest values of every column.
    tried: list[Card] = [{**_EMPTY, "figures": []} for _ in range(_MOST_VALUES_TRIED)]
    for column in zip(*(card["figures"] for card in cards), strict=True):
        longest = sorted({figure["value"] for figure in column}, key=lambda value: (len(value), value), reverse=True)
        for index, card in enumerate(tried):
            card["figures"].append({"label": column[0]["label"], "value": longest[index % len(longest)] or _SHORT})

    # The fewest rows in which no word breaks, filled evenly.
    fill_the_card = not _any_has(cards, "body", "lines", "flavor", "image")
    most_in_a_row = ceil(count / _MOST_FILLING_ROWS) if fill_the_card else 5
    row_lengths = sorted({ceil(count / ceil(count / most)) for most in range(1, most_in_a_row + 1)}, reverse=True)
    design = replace(design, label_size=scale.labels[-1], value_size=scale.values[-1], figures_grow=int(fill_the_card))
    design = best_design([replace(design, figures_per_row=each) for each in row_lengths], tried, trials.fits_across)

    # They are smaller where they have to share the card with more.
    has_one_row = count <= design.figures_per_row
    labels = scale.labels if fill_the_card or design.figures_per_row < 3 else scale.labels[-3:]
    if fill_the_card:
        values = scale.values
    elif has_one_row:
        values = scale.values[2 if _any_has(cards, "image") else 1 :]
    else:
        labels, values = scale.labels[-2:], scale.values[3:]
    test = trials.fits if fill_the_card else trials.fits_across
    design = best_design([replace(design, label_size=size) for size in labels], tried[:1], test)
    return best_design([replace(design, value_size=size) for size in values], tried, test)


def _with_image_and_text(design: DeckDesign, cards: Sequence[Card], scale: _Scale, trials: Trials) -> DeckDesign:
    has_body, has_titles = _any_has(cards, "body"), _any_has(cards, "title")
    design = replace(design, has_body=has_body, min_text_size=scale.texts[-1], panel_padding=scale.panel_padding)
    if not has_titles:
        design = replace(design, text_font="display")

    def with_text_size(size: float) -> DeckDesign:
        detail = min(round(size * 0.9, 1), scale.text_under_image + (0.5 if has_body else 3))
        return replace(design, text_size=size, detail_size=max(detail, design.min_text_size))

    if with_images := [card for card in cards if card["image"]]:
        # With room for larger text, the picture stops at about half of the card.
        has_words = _any_has(cards, "body", "lines", "flavor")
        tallest = scale.text_under_image * 4 if has_words else _IMAGE_HEIGHTS[0]
        usual = with_text_size(scale.text_under_image)
        designs = [replace(usual, image_height=mm, min_image_height=mm) for mm in _IMAGE_HEIGHTS if mm <= tallest]
        tried, outliers = cards_to_try(with_images, _amount_of_text)
        design = best_design(designs, list(map(_with_only_its_text, tried)), trials.fits, outliers)

    sizes = scale.texts[scale.texts.index(scale.short_rules) - 1 :] if has_titles else scale.texts
    groups = [with_images, [card for card in cards if not card["image"]]]
    for group in filter(None, groups):
        designs = [with_text_size(size) for size in sizes]
        tried, outliers = cards_to_try(group, _amount_of_text)
        design = best_design(designs, list(map(_with_only_its_text, tried)), trials.fits, outliers)
        sizes = sizes[sizes.index(design.text_size) :]

    has_lists = any(line.startswith("- ") for card in cards for line in card["body"].replace("<br>", "\n").split("\n"))
    is_centered = has_body and not has_lists and (design.text_size > scale.short_rules or not has_titles)
    if has_titles:
        design = with_text_size(min(design.text_size, scale.short_rules if is_centered else scale.other_rules))
    if is_centered:
        design = replace(design, text_align="center")
    return replace(design, min_image_height=_IMAGE_HEIGHTS[-1])


def _with_back(design: DeckDesign, cards: Sequence[Card], scale: _Scale, trials: Trials) -> DeckDesign:
    if not design.back_has_text:
        return design
    tried, outliers = cards_to_try(cards, lambda card: len(card["back"]))
    backs = [{**_EMPTY, "back": card["back"][:_MOST_TEXT_TRIED]} for card in tried]
    return best_design([replace(design, back_size=size) for size in scale.texts], backs, trials.fits, outliers)


def _amount_of_text(card: Card) -> int:
    texts = [card["body"], card["flavor"], *(f"{line['label']}: {line['value']}" for line in card["lines"])]
    figures = sum(bool(figure["value"]) for figure in card["figures"])
    return sum(len(text) + 20 * (1 + text.count("\n")) for text in texts if text) + 20 * figures


def _with_only_its_text(card: Card) -> Card:
    """All else keeps its room but cannot shrink, so that whatever does shrink is the text."""
    return {
        **_EMPTY,
        **{place: _SHORT for place in ("title", "type", "image") if card[place]},
        "figures": [{"label": _SHORT, "value": figure["value"] and _SHORT} for figure in card["figures"]],
        "body": card["body"][:_MOST_TEXT_TRIED],
        "flavor": card["flavor"][:_MOST_TEXT_TRIED],
        "lines": [{**line, "value": line["value"][:_MOST_TEXT_TRIED]} for line in card["lines"][:_MOST_LINES_TRIED]],
    }
