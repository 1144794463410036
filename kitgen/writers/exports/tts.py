"""Tabletop Simulator: sheets of cards, boards, and a saved object that sets them all on the table."""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple
from urllib.parse import quote

from kitgen.model.die import DieShape
from kitgen.model.face import Face, Group
from kitgen.model.geometry import Matrix
from kitgen.model.lengths import INCH
from kitgen.model.problems import Problem, note, quoted
from kitgen.model.progress import silent
from kitgen.model.request import ExportOptions
from kitgen.model.sizes import Size
from kitgen.writers.exports.interface import Card, ExportFile, ExportRun, Pack, Target, appearance_key
from kitgen.writers.exports.names import FileNames
from kitgen.writers.exports.pictures import PictureOrder, cut_out, draw_pictures, png_bytes
from kitgen.writers.raster import pixels_at

Json = dict[str, object]
_LONGEST_SHEET_SIDE = 4096  # pixels along a sheet
_COLUMNS, _ROWS = 10, 7
_LEAST_DPI, _MOST_DPI = 150, 300
# The table's own units, roughly: a card at scale 1 is a poker card, and a board's picture is this deep.
_CARD_DEPTH, _BOARD_DEPTH = 3.06, 16.0
_TOKEN_SIDE = 3.6
"""Of a square with the area of a token's picture."""
_UNITS_A_MM = _CARD_DEPTH / 88.9
_TABLE_WIDTH = 56
_TOKENS_A_STACK = 10
_SMALLEST_CARD = 50  # mm along the longer side: anything less is a token
_CARD_TYPES: dict[DieShape, int] = {"rectangle": 0, "rounded": 0, "hexagon": 3, "circle": 4}


class _CardInPile(NamedTuple):
    name: str
    sheet_number: int
    sheet: Json
    slot: int

    @property
    def id(self) -> int:
        return self.sheet_number * 100 + self.slot


def _write(packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
    table = _Table(run, sum(len(pack.cards) for pack in packs))
    for pack in sorted(packs, key=lambda pack: (pack.is_board, pack.is_page)):
        if pack.is_board:
            yield from table.add_boards(pack)
            continue
        for shape in dict.fromkeys(card.front.shape for card in pack.cards):
            alike = replace(pack, cards=tuple(card for card in pack.cards if card.front.shape == shape))
            if shape in _CARD_TYPES:
                yield from table.add_deck(_with_points_sideways(alike) if shape == "hexagon" else alike, shape)
            else:
                yield from table.add_tokens(alike)
    saved = {"SaveName": run.title, "ObjectStates": table.objects}
    name = FileNames("manifest", "printed").new(run.name)
    yield ExportFile(f"{name}.json", json.dumps(saved, indent=1).encode())


class _Table:
    """The objects on the table. The methods that add some give the picture files that those need."""

    def __init__(self, run: ExportRun, cards: int) -> None:
        self.objects: list[Json] = []
        self._run = run
        self._names = FileNames()
        self._sheet_numbers = count(1)
        self._done, self._cards = 0, cards
        self._x = self._z = self._row_depth = 0.0

    def add_deck(self, pack: Pack, shape: DieShape) -> Iterator[ExportFile]:
        least_width, least_height = pixels_at(pack.size, _LEAST_DPI)
        most_columns = max(2, min(_COLUMNS, _LONGEST_SHEET_SIDE // least_width))
        most_rows = max(2, min(_ROWS, _LONGEST_SHEET_SIDE // least_height))
        per_sheet = most_columns * most_rows - 1  # the last slot is for the hidden face

        backs = [card.back for card in pack.cards if card.back]
        has_one_back = len(set(map(appearance_key, backs))) == 1
        if has_one_back:
            back_file = self._sheet_file(pack, f"{pack.stem}-back", backs[:1], 1, 1)
            yield back_file

        piles: dict[tuple[str, str], list[_CardInPile]] = {}
        for start in range(0, len(pack.cards), per_sheet):
            cards = pack.cards[start : start + per_sheet]
            across, down = _best_grid(len(cards) + 1, most_columns, most_rows, pack.size)
            front_file = self._sheet_file(pack, f"{pack.stem}-faces", [card.front for card in cards], across, down)
            yield front_file
            if not has_one_back:
                back_file = self._sheet_file(pack, f"{pack.stem}-backs", backs[start : start + per_sheet], across, down)
                yield back_file
            sheet = {
                "FaceURL": self._url(front_file),
                "BackURL": self._url(back_file),
                "NumWidth": across,
                "NumHeight": down,
                "BackIsHidden": True,
                "UniqueBack": not has_one_back,
                "Type": _CARD_TYPES[shape],
            }
            sheet_number = next(self._sheet_numbers)
            for slot, card in enumerate(cards):
                pile = piles.setdefault(_pile_id_and_name(pack, card), [])
                pile += [_CardInPile(card.piece.name, sheet_number, sheet, slot)] * card.copies
            self._report_progress(cards)
        for (_, name), pile in piles.items():
            self._add_pile(pack, name, pile)

    def _add_pile(self, pack: Pack, name: str, pile: list[_CardInPile]) -> None:
        """A lone card is an object of its own."""
        spot = self._next_spot(pack.size, pack.size.height * _UNITS_A_MM / _CARD_DEPTH, pack.deck.face_down)
        cards = [
            _object("Card", card.name, spot) | {"CardID": card.id, "CustomDeck": {str(card.sheet_number): card.sheet}}
            for card in pile
        ]
        if len(cards) == 1:
            self.objects.append(cards[0])
            return
        sheets = {str(card.sheet_number): card.sheet for card in pile}
        deck = {"DeckIDs": [card.id for card in pile], "CustomDeck": sheets, "ContainedObjects": cards}
        self.objects.append(_object("DeckCustom", name, spot) | deck)

    def add_boards(self, pack: Pack) -> Iterator[ExportFile]:
        """A board has one side, so a back is a board too."""
        for card, face in pack.faces():
            file = self._sheet_file(pack, f"{pack.stem}-{card.stem}", [face], 1, 1)
            yield file
            image = {
                "ImageURL": self._url(file),
                "ImageSecondaryURL": "",
                "ImageScalar": 1,
                "WidthScale": pack.size.width / pack.size.height,
            }
            for _ in range(card.copies):
                spot = self._next_spot(pack.size, pack.size.height * _UNITS_A_MM / _BOARD_DEPTH)
                self.objects.append(_object("Custom_Board", card.piece.name, spot) | {"CustomImage": image})
        self._report_progress(pack.cards)

    def add_tokens(self, pack: Pack) -> Iterator[ExportFile]:
        """The game cuts a token out along its picture's clear parts. It shows one picture, so a back is a state."""
        scale = math.sqrt(pack.size.width * pack.size.height) * _UNITS_A_MM / _TOKEN_SIDE
        token = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
        for card in pack.cards:
            images = []
            for face in filter(None, (card.front, card.back)):
                file = self._sheet_file(pack, f"{pack.stem}-{card.stem}", [face], 1, 1, is_cut_out=True)
                yield file
                images.append({"ImageURL": self._url(file), "ImageScalar": 1, "CustomToken": token})
            for copy in range(card.copies):
                if copy % _TOKENS_A_STACK == 0:
                    spot = self._next_spot(pack.size, scale)
                stacked = spot | {"posY": round(1 + 0.2 * (copy % _TOKENS_A_STACK), 1)}
                front, *backs = (
                    _object("Custom_Token", card.piece.name, stacked) | {"CustomImage": it} for it in images
                )
                self.objects.append(front | {"States": {"2": backs[0]}} if backs else front)
        self._report_progress(pack.cards)

    def _sheet_file(
        self, pack: Pack, name: str, faces: list[Face], across: int, down: int, is_cut_out: bool = False
    ) -> ExportFile:
        from PIL import Image

        most_width, most_height = _LONGEST_SHEET_SIDE // across, _LONGEST_SHEET_SIDE // down
        dpi = min(_MOST_DPI, INCH * min(most_width / pack.size.width, most_height / pack.size.height))
        width, height = pixels_at(pack.size, dpi)
        sheet = Image.new("RGB", (width * across, height * down), "white")
        orders = [PictureOrder(face, (width, height)) for face in faces]
        for slot, picture in enumerate(draw_pictures(orders, silent)):
            row, column = divmod(slot, across)
            sheet.paste(picture, (column * width, row * height))
        data = png_bytes(cut_out(sheet, orders[0]) if is_cut_out else sheet, dpi)
        # The game keeps a picture for good by its address, so a changed one needs a new name.
        path = f"{self._names.new(name)}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        return ExportFile(path, data, pack.deck.id)

    def _url(self, file: ExportFile) -> str:
        base = self._run.options.base_url
        if base:
            return f"{base.rstrip('/')}/{quote(file.path)}"
        return (self._run.folder.resolve() / file.path).as_uri()

    def _report_progress(self, cards: Sequence[Card]) -> None:
        self._done += len(cards)
        self._run.progress("Drawing", self._done, self._cards)

    def _next_spot(self, size: Size, scale: float, face_down: bool = False) -> Json:
        """The transform of an object at the next free spot. Objects are set out in rows."""
        width, depth = (side * _UNITS_A_MM * 1.2 + 0.5 for side in size)
        if self._x and self._x + width > _TABLE_WIDTH:
            self._x, self._z, self._row_depth = 0, self._z + self._row_depth, 0
        x, z = self._x + (width - _TABLE_WIDTH) / 2, self._z + depth / 2
        self._x, self._row_depth = self._x + width, max(self._row_depth, depth)
        return {
            "posX": round(x, 2),
            "posY": 1,
            "posZ": round(z, 2),
            "rotX": 0,
            "rotY": 180,
            "rotZ": 180 if face_down else 0,
            "scaleX": round(scale, 3),
            "scaleY": 1,
            "scaleZ": round(scale, 3),
        }


def _with_points_sideways(pack: Pack) -> Pack:
    """The game's hexagons have their points at the left and right, so an upright one is turned."""
    width, height = pack.size
    if width > height:
        return pack

    def turned(face: Face, quarter: Matrix) -> Face:
        return Face(face.size.turned(), (Group(face.ops, quarter),), key=face.key and f"{face.key}-turned-{quarter.b}")

    # The front goes one way and the back the other, so that both have one top edge.
    right, left = Matrix(0, 1, -1, 0, height, 0), Matrix(0, -1, 1, 0, 0, width)
    cards = [it._replace(front=turned(it.front, right), back=it.back and turned(it.back, left)) for it in pack.cards]
    return replace(pack, size=pack.size.turned(), cards=tuple(cards))


def _without_boxes(packs: Sequence[Pack], _: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
    boxes = {pack.deck.id for pack in packs if any(card.piece.kind == "box" for card in pack.cards)}
    skipped = [f"deck {quoted(id)} is skipped: the game cannot fold a box" for id in sorted(boxes)]
    problems = [note("skipped-deck", message, hint="--to png gives its picture") for message in skipped]
    return [pack for pack in packs if pack.deck.id not in boxes], problems


def _needs_backs(pack: Pack) -> bool:
    return not pack.is_board and any(card.front.shape in _CARD_TYPES for card in pack.cards)


def _pile_id_and_name(pack: Pack, card: Card) -> tuple[str, str]:
    """A deck is one pile. But nobody wants to search one pile for the right kind of token."""
    if max(pack.size) < _SMALLEST_CARD and not pack.deck.face_down:
        return card.piece.id, card.piece.name
    return "", pack.deck.name or pack.deck.id


def _best_grid(slots: int, most_columns: int, most_rows: int, size: Size) -> tuple[int, int]:
    """The columns and rows with the shortest longer side, which leaves each card the most pixels."""
    longer_sides = {}
    for across in range(2, most_columns + 1):
        down = max(2, math.ceil(slots / across))
        if down <= most_rows:
            longer_sides[across, down] = max(across * size.width, down * size.height)
    return min(longer_sides, key=lambda grid: longer_sides[grid])


def _object(kind: str, name: str, spot: Json) -> Json:
    return {"Name": kind, "Nickname": name, "Transform": spot, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}}


TTS = Target(_write, options=("base_url",), needs_backs=_needs_backs, check=_without_boxes)
