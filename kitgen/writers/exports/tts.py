"""Tabletop Simulator: sheets of cards, boards, and a saved object that sets them all on the table."""

import hashlib
import json
import math
from collections.abc import Generator, Iterator, Sequence
from itertools import count
from typing import Any
from urllib.parse import quote

from kitgen.model.face import Face
from kitgen.model.lengths import INCH
from kitgen.model.progress import silent
from kitgen.model.sizes import Size
from kitgen.writers.exports.interface import Card, ExportFile, ExportRun, Pack, Target, appearance_key
from kitgen.writers.exports.names import FileNames
from kitgen.writers.exports.pictures import Shot, pictures, png_bytes
from kitgen.writers.raster import pixels_at

Json = dict[str, Any]
_LARGEST = 4096  # pixels along a sheet
_COLUMNS, _ROWS = 10, 7
_LEAST_DPI, _MOST_DPI = 150, 300
# The table's own units, roughly: a card at scale 1 is a poker card, and a board's picture is this deep.
_CARD_DEPTH, _BOARD_DEPTH = 3.06, 16.0
_UNITS_A_MM = _CARD_DEPTH / 88.9
_TABLE_WIDTH = 56
_SMALLEST_CARD = 50  # mm along the longer side: anything less is a token


def _write(packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
    table = _Table(run, sum(len(pack.cards) for pack in packs))
    for pack in sorted(packs, key=lambda pack: (pack.is_board, pack.is_page)):
        yield from table.add_boards(pack) if pack.is_board else table.add_deck(pack)
    saved = {"SaveName": run.title, "ObjectStates": table.objects}
    yield ExportFile(f"{FileNames('manifest', 'printed').new(run.name)}.json", json.dumps(saved, indent=1).encode())


class _Table:
    def __init__(self, run: ExportRun, cards: int) -> None:
        self.objects: list[Json] = []
        self._run = run
        self._names = FileNames()
        self._keys = count(1)
        self._done, self._cards = 0, cards
        self._x = self._z = self._row_depth = 0.0

    def add_deck(self, pack: Pack) -> Iterator[ExportFile]:
        columns, rows = (
            max(2, min(most, _LARGEST // side))
            for most, side in zip((_COLUMNS, _ROWS), pixels_at(pack.size, _LEAST_DPI), strict=True)
        )
        room = columns * rows - 1  # the last slot is for the hidden face
        piles: dict[tuple[str, str], list[tuple[str, Json]]] = {}
        # Nobody wants to search one pile for the right kind of token.
        by_kind = max(pack.size) < _SMALLEST_CARD and not pack.deck.face_down
        backs = [card.back for card in pack.cards if card.back]
        one_back = None
        if len(set(map(appearance_key, backs))) == 1:
            one_back = yield from self._sheet(pack, f"{pack.stem}-back", backs[:1], 1, 1)
        for start in range(0, len(pack.cards), room):
            key, part = next(self._keys), pack.cards[start : start + room]
            across, down = _grid(len(part) + 1, columns, rows, pack.size)
            faces = yield from self._sheet(pack, f"{pack.stem}-faces", [card.front for card in part], across, down)
            back = one_back or (
                yield from self._sheet(pack, f"{pack.stem}-backs", backs[start : start + room], across, down)
            )
            sheet = {"FaceURL": faces, "BackURL": back, "NumWidth": across, "NumHeight": down}
            sheet |= {"BackIsHidden": True, "UniqueBack": not one_back, "Type": 0}
            for slot, card in enumerate(part):
                entry = {"CardID": key * 100 + slot, "CustomDeck": {str(key): sheet}}
                pile = (card.piece.id, card.piece.name) if by_kind else ("", pack.deck.name or pack.deck.id)
                piles.setdefault(pile, []).extend([(card.piece.name, entry)] * card.copies)
            self._advance(part)
        for (_, name), entries in piles.items():
            self._add_pile(pack, name, entries)

    def _add_pile(self, pack: Pack, name: str, entries: list[tuple[str, Json]]) -> None:
        """A lone card is an object of its own."""
        place = self._place(pack.size, pack.size.height * _UNITS_A_MM / _CARD_DEPTH, pack.deck.face_down)
        cards = [_object("Card", card_name, place) | entry for card_name, entry in entries]
        sheets = {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()}
        deck = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
        self.objects.append(_object("DeckCustom", name, place) | deck if len(cards) > 1 else cards[0])

    def add_boards(self, pack: Pack) -> Iterator[ExportFile]:
        """A board has one side, so a back is a board too."""
        for card, face in pack.faces():
            url = yield from self._sheet(pack, f"{pack.stem}-{card.stem}", [face], 1, 1)
            image = {
                "ImageURL": url,
                "ImageSecondaryURL": "",
                "ImageScalar": 1,
                "WidthScale": pack.size.width / pack.size.height,
            }
            for _ in range(card.copies):
                place = self._place(pack.size, pack.size.height * _UNITS_A_MM / _BOARD_DEPTH)
                self.objects.append(_object("Custom_Board", card.piece.name, place) | {"CustomImage": image})
        self._advance(pack.cards)

    def _sheet(
        self, pack: Pack, name: str, faces: list[Face], across: int, down: int
    ) -> Generator[ExportFile, None, str]:
        """Gives the file, and returns its address."""
        from PIL import Image

        fits = INCH * min(_LARGEST // across / pack.size.width, _LARGEST // down / pack.size.height)
        dpi = min(_MOST_DPI, fits)
        width, height = pixels_at(pack.size, dpi)
        sheet = Image.new("RGB", (width * across, height * down), "white")
        for slot, picture in enumerate(pictures([Shot(face, (width, height)) for face in faces], silent)):
            sheet.paste(picture, (slot % across * width, slot // across * height))
        data = png_bytes(sheet, dpi)
        # The game keeps a picture for good by its address, so a changed one needs a new name.
        path = f"{self._names.new(name)}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        yield ExportFile(path, data, pack.deck.id)
        base = self._run.options.base_url
        return f"{base.rstrip('/')}/{quote(path)}" if base else (self._run.folder.resolve() / path).as_uri()

    def _advance(self, cards: Sequence[Card]) -> None:
        self._done += len(cards)
        self._run.progress("Drawing", self._done, self._cards)

    def _place(self, size: Size, scale: float, face_down: bool = False) -> Json:
        """The next free spot, in rows."""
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


def _grid(slots: int, columns: int, rows: int, size: Size) -> tuple[int, int]:
    """The grid with the shortest longer side, which leaves each card the most pixels."""
    grids = ((across, max(2, math.ceil(slots / across))) for across in range(2, columns + 1))
    return min(
        (grid for grid in grids if grid[1] <= rows), key=lambda grid: max(grid[0] * size.width, grid[1] * size.height)
    )


def _object(kind: str, name: str, place: Json) -> Json:
    return {"Name": kind, "Nickname": name, "Transform": place, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}}


TTS = Target(_write, options=("base_url",), needs_backs=lambda pack: not pack.is_board)
