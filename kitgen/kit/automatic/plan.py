"""Decides which column goes in which place on the card: as the user says, else by its usual name, else by its cells."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from kitgen.kit.automatic.art import PICTURE_NAME, Art, Completion, TypeLook, looks_for
from kitgen.kit.automatic.columns import DataColumn
from kitgen.kit.identity import COPIES_FIELDS
from kitgen.model.colors import parse_color
from kitgen.model.problems import BadValue, Location, Problem, did_you_mean, nearest, quoted, warning
from kitgen.sources.usual_names import USUAL_NAMES, header_key, header_words

TEXT_PLACES = ("name", "type", "text", "flavor", "id")
"""The places whose column is printed as it is."""

_HEADERS = {"copies": COPIES_FIELDS, "id": ("id",), **{place: names.split() for place, names in USUAL_NAMES.items()}}
_NUMBER = re.compile(r"[-+−]?[\d.,]+%?")
# Counts of characters that tell what a column is for. Whether it fits is measured later, by the layout engine.
_LONGEST_TITLE = 120
_LONGEST_TYPE = 32
_LONGEST_FIGURE = 6
_LONGEST_LABEL = 24
_SHORTEST_PROSE = 20
_MOST_FIGURE_PLACES = 10
"""With more columns of figures than this, those that few cards fill are lines, so as not to leave rows of gaps."""
_MOST_FIGURES = 20
"""Any further ones are lines too."""
_ANSWER_HEADERS = ("answer", "solution", "antwort", "reponse", "respuesta", "resposta", "risposta", "答え")
_REMARK_WORDS = "note notes comment comments remark remarks todo notiz notizen kommentar notas remarques メモ 備考"


@dataclass(frozen=True)
class ColumnPlan:
    places: Mapping[str, DataColumn]
    """Any of copies, id, name, text, type, image, icon, color, flavor and back."""
    figures: tuple[DataColumn, ...]
    lines: tuple[DataColumn, ...]
    looks: Mapping[str, TypeLook]
    """By each type as it is spelled."""
    completion: Completion
    """What the image column leaves out."""
    back_images: DataColumn | None
    """The cells of the back's column that name pictures, if there are any."""
    back_texts: DataColumn | None
    """Its other cells."""

    @property
    def shown(self) -> dict[str, DataColumn]:
        """The column that each of the layout's texts shows. A name with nothing below it is the card's body."""
        shown = {place: self.places[place] for place in ("type", "flavor", "id") if place in self.places}
        name, text = self.places.get("name"), self.places.get("text")
        if not (text or self.figures or self.lines or "image" in self.places):
            name, text = None, name
        others = {"title": name, "body": text, "back": self.back_texts}
        return shown | {place: column for place, column in others.items() if column}

    @property
    def printed_columns(self) -> list[DataColumn]:
        return [*self.shown.values(), *self.figures, *self.lines]


def plan_columns(
    columns: list[DataColumn], row_count: int, given: Mapping[str, str], art: Art, may_have_back: bool
) -> ColumnPlan:
    places = _as_given(columns, given)
    filled = [column for column in columns if column.values]

    # By their usual names.
    _take(places, "copies", _named(columns, "copies"))
    _take(places, "id", _named(columns, "id"))
    with_content = [column for column in filled if column not in (places.get("copies"), places.get("id"))]
    if may_have_back and len(with_content) > 1:  # or the front would be blank
        has_front = any(header_key(column.header) == "front" for column in filled)
        _take(
            places,
            "back",
            (column for column in _named(filled, "back") if has_front or not _are_numbers_or_flags(column)),
        )
    _take(places, "name", (column for column in _named(filled, "name") if column.longest <= _LONGEST_TITLE))
    _take(places, "text", _named(filled, "text"))
    types = sorted(_named(filled, "type"), key=lambda column: column.header == "group" and column.names_groups)
    _take(places, "type", (column for column in types if column.longest <= _LONGEST_TYPE))
    _take(places, "flavor", (column for column in _named(filled, "flavor") if not _are_figures(column)))
    _take(places, "image", (column for column in _named(filled, "image", "icon") if _are_pictures(column, art)))
    _take(places, "image", filter(_are_files, filled))
    _take(places, "icon", (column for column in _named(filled, "icon", "image") if mostly(column, art.has_icon)))
    _take(places, "color", (column for column in _named(filled, "color") if mostly(column, is_color)))

    # By what they hold.
    words = [column for column in filled if len(column.path) == 1 and not mostly(column, _NUMBER.fullmatch)]
    # A designer's notes are the card's words only where it has no others.
    if any(column not in places.values() and not is_remark(column) for column in filled) or "text" in places:
        words = [column for column in words if not is_remark(column)]
    words = [column for column in words if not is_answer(column)] or words
    most_varied = sorted(words, key=lambda column: (-_variety(column, row_count), column.mean_length > _SHORTEST_PROSE))
    _take(places, "name", (column for column in most_varied if _could_be_titles(column, row_count)))
    longest = sorted(words, key=lambda column: -column.mean_length * len(column.values))
    _take(places, "text", (column for column in longest if _is_prose(column) or "name" not in places))
    _take(places, "type", (column for column in words if _could_be_types(column, row_count)))

    if "text" in places and places["text"].sentences and not places["text"].separator:
        places["text"].join_sentences("\n\n")

    # A color given as a word may be part of the game, as in "red 7", and so is printed too.
    placed = set(places.values())
    colors = places.get("color")
    if colors and not mostly(colors, lambda value: value.startswith("#")) and not _is_color_of_groups(colors, filled):
        placed.remove(colors)
    figures = [column for column in filled if column not in placed and _are_figures(column)]
    if len(figures) > _MOST_FIGURE_PLACES:
        figures = [column for column in figures if len(column.values) * 2 >= row_count]
    del figures[_MOST_FIGURES:]
    placed.update(figures)
    lines = [column for column in filled if column not in placed]

    looks = looks_for(places["type"].values.values()) if "type" in places else {}
    completion = art.completion(places["image"].values.values()) if "image" in places else None
    completion = completion or Completion("", "")
    back_images, back_texts = _pictures_and_texts(places["back"], art, completion) if "back" in places else (None, None)
    return ColumnPlan(places, tuple(figures), tuple(lines), looks, completion, back_images, back_texts)


def _pictures_and_texts(
    column: DataColumn, art: Art, completion: Completion
) -> tuple[DataColumn | None, DataColumn | None]:
    """Among pictures, a single word is a picture too, if perhaps a missing one. Among texts, a picture must exist."""
    is_of_pictures = _are_files(column)
    pictures, texts = {}, {}
    for index, value in column.values.items():
        is_named_so = PICTURE_NAME.fullmatch(value) is not None
        if is_of_pictures:
            is_picture = is_named_so or " " not in value or bool(art.picture(value, completion))
        else:
            is_picture = is_named_so and bool(art.picture(value, completion))
        if is_picture:
            pictures[index] = value
        else:
            texts[index] = value
    if not pictures:
        return None, column
    return replace(column, values=pictures), replace(column, values=texts) if texts else None


def unknown_places(given: Mapping[str, str], headers: Mapping[str, Location]) -> list[Problem]:
    """A warning for each column that was given for a place that the layout does not have."""
    problems = []
    for ours, theirs in given.items():
        if not _place_called(ours):
            message = f"the automatic layout has no place called {quoted(ours)}, so {quoted(theirs)} keeps its own name"
            problem = warning("unknown-column", message, headers[theirs], did_you_mean(ours, _HEADERS))
            problems.append(replace(problem, suggestion=nearest(ours, _HEADERS)))
    return problems


def is_color(value: str) -> bool:
    try:
        parse_color(value)
    except BadValue:
        return False
    return True


def is_answer(column: DataColumn) -> bool:
    """It makes a poor title, and its owner may want it on the back."""
    return header_key(column.header) in _ANSWER_HEADERS


def is_remark(column: DataColumn) -> bool:
    """Whether its header says that it holds the designer's own notes."""
    return any(word in _REMARK_WORDS.split() for word in header_words(column.header)[-1:])


def _as_given(columns: list[DataColumn], given: Mapping[str, str]) -> dict[str, DataColumn]:
    places = {}
    for ours, theirs in given.items():
        spelled_so = [column for column in columns if column.header == theirs]
        matches = spelled_so or [column for column in columns if header_key(column.header) == header_key(theirs)]
        place = _place_called(ours)
        if place and matches:
            places[place] = matches[0]
    return places


def _place_called(name: str) -> str | None:
    return next((place for place, headers in _HEADERS.items() if header_key(name) in headers), None)


def _take(places: dict[str, DataColumn], place: str, candidates: Iterable[DataColumn]) -> None:
    """Gives a place that is still empty the first candidate that has no place yet."""
    if place in places:
        return
    for column in candidates:
        if column not in places.values():
            places[place] = column
            return


def _named(columns: list[DataColumn], *places: str) -> list[DataColumn]:
    """Those with a usual name for one of the places, the most usual first."""
    usual = [header for place in places for header in _HEADERS[place]]
    found = [column for column in columns if header_key(column.header) in usual]
    return sorted(found, key=lambda column: usual.index(header_key(column.header)))


def mostly(column: DataColumn, test: Callable[[str], object]) -> bool:
    """Whether it has values, and at least half of them pass."""
    passed = sum(bool(test(value)) for value in column.values.values())
    return passed > 0 and passed * 2 >= len(column.values)


def _is_color_of_groups(colors: DataColumn, columns: list[DataColumn]) -> bool:
    """Whether it only goes with each card's group, whose name is printed already."""
    for groups in columns:
        if groups.names_groups:
            pairs = {(groups.values.get(index), color) for index, color in colors.values.items()}
            if len(pairs) == len(dict(pairs)):
                return True
    return False


def _variety(column: DataColumn, row_count: int) -> float:
    """How many different values it has. Past 70% of the rows more count for nothing, as names may repeat."""
    return min(len(set(column.values.values())), row_count * 0.7)


def _are_pictures(column: DataColumn, art: Art) -> bool:
    """Names that only lead to the kit's own icons are icons."""
    return _are_files(column) or art.completion(column.values.values()) not in (None, Completion("icons/", ".svg"))


def _are_files(column: DataColumn) -> bool:
    return column.longest < 300 and mostly(column, PICTURE_NAME.fullmatch) and not mostly(column, _is_web_page)


def _is_web_page(value: str) -> bool:
    """A link that is not plainly to a picture is printed like any other text."""
    return "://" in value and not PICTURE_NAME.fullmatch(value.partition("://")[2].partition("?")[0])


def _could_be_titles(column: DataColumn, row_count: int) -> bool:
    mostly_filled = len(column.values) * 2 > row_count
    return mostly_filled and column.mean_length <= 40 and column.longest <= _LONGEST_TITLE and column.holds_only_text


def _is_prose(column: DataColumn) -> bool:
    are_links = mostly(column, lambda value: "://" in value)
    are_other_lists = column.has_word_lists or (column.bulleted and not column.sentences)
    return column.mean_length > _SHORTEST_PROSE and not are_other_lists and not are_links


def _could_be_types(column: DataColumn, row_count: int) -> bool:
    different = len(set(column.values.values()))
    repeats = 2 <= different <= min(12, len(column.values) * 0.6)
    mostly_filled = len(column.values) >= row_count * 0.8
    are_words = column.longest <= _LONGEST_TYPE and column.mean_length > 2
    return repeats and mostly_filled and are_words and not _are_numbers_or_flags(column)


def _are_numbers_or_flags(column: DataColumn) -> bool:
    are_yes_or_no = {value.lower() for value in column.values.values()} <= {"yes", "no", "true", "false"}
    return are_yes_or_no or mostly(column, _NUMBER.fullmatch)


def _are_figures(column: DataColumn) -> bool:
    are_short = column.longest <= _LONGEST_FIGURE and not any("\n" in value for value in column.values.values())
    longest_word = max(map(len, column.label.split()), default=0)
    has_short_label = len(column.label) <= _LONGEST_LABEL and longest_word <= _LONGEST_LABEL / 2
    are_signs = mostly(column, lambda value: len(value) <= 2 or any(map(str.isdigit, value)))
    return are_short and has_short_label and are_signs
