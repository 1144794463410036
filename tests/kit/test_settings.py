"""What holds for every setting of a kit, whichever file or section it stands in."""

import pytest

import kitgen
from kitgen.games.crisis.items import Crisis, Event, Milestone, Role
from kitgen.games.crisis.maps import Map
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.story.game import Character
from kitgen.games.story.settings import StorySettings
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.kit_file import kit_group
from kitgen.kit.load import load_kit
from kitgen.kit.print_keys import PRINT
from kitgen.schema.keys import GroupOf, check_record
from kitgen.schema.kinds import FALSE_WORDS, TRUE_WORDS
from kitgen.schema.lists import ListOf, Refined
from tests.kit.kits import FREE, flood_files, free_kit

MODELS = (DeckEntry, CrisisSettings, StorySettings, Role, Crisis, Event, Milestone, Map, Character)
CARD = "name\nRope\n"


def groups_in(kind):
    if isinstance(kind, Refined):
        yield from groups_in(kind.kind)
    elif isinstance(kind, ListOf):
        yield from groups_in(kind.entry)
    elif isinstance(kind, GroupOf):
        yield kind
        for key in kind.keys.values():
            yield from groups_in(key.kind)


def test_no_key_cuts_a_bad_value_at_a_semicolon():
    problems = []
    for outermost in (kit_group(), PRINT, *(model.group() for model in MODELS)):
        for group in groups_in(outermost):
            for name in group.keys:
                check_record(group, {name: "left; right"}, "it", problems)
    quoting = [each for each in problems if "left;" in each.message or '"left' in each.message]
    assert len(quoting) > 60
    assert [each for each in quoting if '"left; right"' not in each.message or not each.hint] == []


@pytest.mark.parametrize(
    "more", ["    size: a; b\n", "print: {paper: a; b}\n", "print: {bleed: a; b}\n", "theme: {colors: {ink: a; b}}\n"]
)
def test_a_bad_value_with_a_semicolon_reaches_the_user_whole(write, more):
    (problem,) = free_kit(write, CARD, more).problems
    assert '"a; b" is not a' in problem.message
    assert problem.hint


def test_so_does_one_given_to_a_function():
    (problem,) = kitgen.check("blucifer-winter", paper="a; b")
    assert '"a; b" is not a paper' in problem.message


@pytest.mark.parametrize("word", TRUE_WORDS + FALSE_WORDS)
def test_every_setting_takes_the_same_words_for_true_and_false(word):
    low_ink = PRINT.parse({"low_ink": word})["low_ink"]
    face_down = DeckEntry.group().parse({"face_down": word}).face_down
    spare = Role.group().parse({"name": "A", "skill": 1, "resource": 1, "spare": word}).spare
    assert low_ink is face_down is spare is (word in TRUE_WORDS)


def test_a_title_of_one_space_is_a_blank_title(write):
    kit = load_kit(write({"kit.yaml": 'format: 1\ntitle: " "\n' + FREE[FREE.index("decks") :], "cards.csv": CARD}))
    assert (kit.title, kit.problems) == ("", ())


def test_slips_in_the_theme_and_the_wording_carry_their_suggestion(write):
    files = flood_files(
        ("kit.yaml", "story_game: {}\n", "theme: {colours: {}}\n"),
        words_yaml='terms:\n  dificulties: {}\n  effects: {open: "{nmae} opens"}\n',
    )
    assert {each.suggestion for each in load_kit(write(files)).problems} >= {"colors", "difficulties", "{name}"}


def typed_in(text):
    return [(span.field, span.location.file.rpartition("/")[2], span.location.line) for span in text.spans]


def test_the_title_the_theme_and_the_wording_keep_their_spans(write):
    kit_file = FREE + "theme:\n  motto: Onward\n  types:\n    ice: {name: Black ice}\n"
    words = 'terms:\n  effects:\n    unlock:\n      other: "{n} frei"\ncustom:\n  cheers: [Los]\n'
    variables = load_kit(write({"kit.yaml": kit_file, "words.yaml": words, "cards.csv": CARD})).variables
    assert typed_in(variables["title"]) == [("title", "kit.yaml", 2)]
    assert typed_in(variables["theme"]["motto"]) == [("theme.motto", "kit.yaml", 8)]
    assert typed_in(variables["theme"]["types"]["ice"]["name"]) == [("theme.types.ice.name", "kit.yaml", 10)]
    unlock = variables["words"]["terms"]["effects"]["unlock"]["other"]
    assert typed_in(unlock) == [("terms.effects.unlock.other", "words.yaml", 4)]
    assert typed_in(variables["words"]["custom"]["cheers"][0]) == [("custom.cheers", "words.yaml", 6)]


def test_a_games_settings_reach_its_pieces_with_their_spans(write):
    pieces = {piece.id: piece.data for piece in load_kit(write(flood_files())).pieces}
    assert typed_in(pieces["modes/radio"]["text"]) == [("communication.text", "kit.yaml", 13)]
    role = next(data for name, data in pieces.items() if name.startswith("roles/"))
    assert typed_in(role["table"]["name"]) == [("tables.name", "kit.yaml", 16)]
