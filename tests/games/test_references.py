"""Ids and references of a deck type that belongs to no game, on items that are plain mappings."""

from kitgen.games.deck_type import DeckType, IdGroup, Reference
from kitgen.games.findings import KnownMistakes
from kitgen.games.references import duplicate_ids, unknown_ids

KEYWORDS = IdGroup("keyword", ("keywords",))
CARDS = DeckType("cards", references=(Reference(("keywords",), KEYWORDS), Reference(("back", "keyword"), KEYWORDS)))
PARTS = {
    "keywords": [{"id": "flying", "name": "Takes Wing"}, {"id": "haste", "name": "Haste"}],
    "cards": [
        {"id": "owl", "name": "Owl", "keywords": ["haste", "takes wing"], "back": ""},
        {"id": "owl", "name": "Barn Owl", "keywords": "flying", "back": {"keyword": "hast"}},
    ],
}


def unknown(known):
    return [(each.path, each.suggestion) for each in unknown_ids([CARDS], PARTS, known)]


def test_a_reference_is_followed_into_lists_and_groups():
    assert unknown(KnownMistakes()) == [
        (("cards", 0, "keywords", 1), "flying"),
        (("cards", 1, "back", "keyword"), "haste"),
    ]


def test_an_id_that_a_known_mistake_may_hide_is_not_reported():
    assert [path[1] for path, _ in unknown(KnownMistakes({"keywords": ["hast"]}))] == [0]
    assert unknown(KnownMistakes({"keywords": [""]})) == unknown(KnownMistakes({"keywords": []})) == []


def test_a_repeated_id_points_at_both_places():
    (finding,) = duplicate_ids([KEYWORDS, CARDS.ids], PARTS)
    assert (finding.path, finding.related[0][0]) == (("cards", 1, "id"), ("cards", 0, "id"))
