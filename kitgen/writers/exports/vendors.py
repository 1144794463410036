"""Print on demand: a PNG for each face at the vendor's own pixel size, and a list of quantities."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from kitgen.model.die import CARD_SHAPES
from kitgen.model.face import Face
from kitgen.model.lengths import INCH
from kitgen.model.problems import Problem, note, quoted, warning
from kitgen.model.request import ExportOptions
from kitgen.model.sizes import CARDS, Size, size_name
from kitgen.writers.exports.checks import PRINT_DPI, coarse_pictures, unsafe_text
from kitgen.writers.exports.interface import ExportFile, ExportRun, Pack, Target, appearance_key
from kitgen.writers.exports.pictures import PictureOrder, draw_pictures, png_bytes
from kitgen.writers.raster import Pixels


class _PictureFile(NamedTuple):
    order: PictureOrder
    turn: int
    """Degrees anticlockwise."""
    deck: str


@dataclass(frozen=True)
class _Vendor:
    name: str
    sizes: Mapping[str, Pixels]
    """Upright, with the bleed."""
    margin: float
    """The safe zone inside the trim."""
    most_cards: int | None = None

    def target(self) -> Target:
        widest_bleed = max(max(_bleeds(CARDS[size], pixels)) for size, pixels in self.sizes.items())
        return Target(self._write, bleed=widest_bleed, needs_backs=self._makes, check=self._check)

    def _makes(self, pack: Pack) -> bool:
        return size_name(pack.size) in self.sizes and not _has_shapes(pack)

    def _check(self, packs: Sequence[Pack], _: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
        made = [pack for pack in packs if self._makes(pack)]
        problems = [*unsafe_text(made, self.margin, self.name), *coarse_pictures(made)]
        for pack in made:
            if self.most_cards and pack.copies > self.most_cards:
                most = f"{self.name} takes {self.most_cards} in one project"
                message = f"deck {quoted(pack.deck.id)} has {pack.copies:,} cards, and {most}"
                problems.append(warning("too-many-cards", message, pack.deck.location, "order it as several projects"))
        skipped = [pack for pack in packs if not self._makes(pack)]
        return made, [*problems, *(self._skipped(pack, made) for pack in skipped)]

    def _skipped(self, pack: Pack, made: Sequence[Pack]) -> Problem:
        what = "part of deck" if any(other.deck == pack.deck for other in made) else "deck"
        if _has_shapes(pack):
            message = f"{what} {quoted(pack.deck.id)} is skipped: these files for {self.name} cannot carry its cut"
            return warning("skipped-deck", message, pack.deck.location, "export it with --to png, shop or cutter")
        message = f"{what} {quoted(pack.deck.id)} is skipped: {pack.size} is not a card size for {self.name}"
        # A map, a page or a game's own tokens were never meant as cards.
        if pack.is_page or pack.is_board or not pack.deck.location:
            return note("skipped-deck", message)
        hint = f"give the deck a size from {', '.join(self.sizes)}; or print it with --to shop"
        return warning("skipped-deck", message, pack.deck.location, hint)

    def _write(self, packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
        files: dict[str, _PictureFile] = {}
        quantities: list[Sequence[object]] = [("deck", "size", "piece", "front", "back", "quantity")]
        for pack in packs:
            size = size_name(pack.size) or ""
            width, height = self.sizes[size]
            pixels, turn = (width, height), 0
            if pack.size.width > pack.size.height:
                # A wide card goes on its side: the front one way and the back the other, so both have one top edge.
                pixels, turn = (height, width), 90
            bleeds = _bleeds(pack.size, pixels)
            back_paths = _back_paths(pack, set(files))
            for card in pack.cards:
                assert card.back, "every card is given one"
                front, back = f"{pack.stem}/{card.stem}-front.png", back_paths[appearance_key(card.back)]
                files[front] = _PictureFile(PictureOrder(card.front, pixels, *bleeds), -turn, pack.deck.id)
                files[back] = _PictureFile(PictureOrder(card.back, pixels, *bleeds), turn, pack.deck.id)
                quantities.append((pack.stem, size, f"{pack.stem}/{card.stem}", front, back, card.copies))
        pictures = draw_pictures([file.order for file in files.values()], run.progress)
        for (path, file), picture in zip(files.items(), pictures, strict=True):
            yield ExportFile(path, png_bytes(picture.rotate(file.turn, expand=True), PRINT_DPI), file.deck)
        yield ExportFile("quantities.csv", _csv_bytes(quantities))


def _has_shapes(pack: Pack) -> bool:
    """A vendor rounds the corners of every card."""
    return any(card.front.shape not in CARD_SHAPES for card in pack.cards)


def _bleeds(size: Size, pixels: Pixels) -> tuple[float, float]:
    """Beside a card and above it, when it lies at its true size in the middle of the vendor's picture."""
    width, height = (side * INCH / PRINT_DPI for side in pixels)
    return round((width - size.width) / 2, 6), round((height - size.height) / 2, 6)


def _csv_bytes(rows: Sequence[Sequence[object]]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    text = table.getvalue()
    # Excel reads other scripts only after a byte order mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _back_paths(pack: Pack, taken: set[str]) -> dict[str | Face, str]:
    """A back of one card is named after it, and a shared one is `back.png`, then `back-2.png`."""
    uses = Counter(appearance_key(card.back) for card in pack.cards if card.back)
    shared_paths = _free_back_paths(pack.stem, taken)
    paths: dict[str | Face, str] = {}
    for card in pack.cards:
        if card.back is None:
            continue
        key = appearance_key(card.back)
        if uses[key] == 1 and len(uses) > 1:
            paths[key] = f"{pack.stem}/{card.stem}-back.png"
        elif key not in paths:
            paths[key] = next(shared_paths)
    return paths


def _free_back_paths(folder: str, taken: set[str]) -> Iterator[str]:
    for number in count(1):
        path = f"{folder}/back.png" if number == 1 else f"{folder}/back-{number}.png"
        if path not in taken:
            yield path


GAME_CRAFTER = _Vendor(
    "The Game Crafter",
    {"poker": (825, 1125), "bridge": (750, 1125), "tarot": (900, 1500), "jumbo": (1125, 1725), "standard": (825, 1125)},
    margin=INCH / 8,
).target()
MAKE_PLAYING_CARDS = _Vendor(
    "MakePlayingCards",
    {"poker": (822, 1122), "bridge": (747, 1122), "tarot": (897, 1497), "jumbo": (1122, 1722), "standard": (816, 1110)},
    margin=36 * INCH / PRINT_DPI,
    most_cards=612,
).target()
