import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.kit.load import load_kit
from kitgen.model.problems import KitError
from tests.kit.kits import KITS, flood_files, piece, places


@pytest.mark.parametrize(
    ("edit", "line", "column", "code", "message", "hint"),
    [
        (
            ("crises.yaml", "old-bridge", "old-brige"),
            14,
            13,
            "unknown-location",
            'crisis "Bridge Out"',
            '"old-bridge"?',
        ),
        (
            ("crises.yaml", "resolve_tn: 4", "resolv_tn: 4"),
            7,
            3,
            "unknown-key",
            'crisis "Weir Overtopped"',
            '"resolve_tn"?',
        ),
        (("crises.yaml", "unlock: 2", "unlokc: 2"), 10, 5, "unknown-key", "outcome has an unknown key", '"unlock"?'),
        (("crises.yaml", "  minimum: 4\n", ""), 1, 3, "missing-field", 'has no "minimum"', "add minimum"),
        (("crises.yaml", "  location: weir\n", ""), 1, 3, "missing-field", 'has no "location"', "add location"),
        (("crises.yaml", "- name: Weir", "- nmae: Weir"), 1, 3, "unknown-key", "crisis number 1", '"name"?'),
        (
            ("roles.yaml", "skill: 5", "skill: five"),
            3,
            10,
            "bad-value",
            'role "Boat Crew": skill must be a whole',
            "Skill",
        ),
        (("roles.yaml", "resource: 4", "resource: 0"), 4, 13, "bad-value", "resource must be 1 or more", "Resource"),
        (("roles.yaml", "skill: 5", "skill: 5000"), 3, 10, "limit", "past the limit of 100", ""),
        (("roles.yaml", "icon: ship", "id: ../x"), 5, 7, "bad-id", 'role "Boat Crew"', 'write "x"'),
        (("maps.yaml", "at: [15, 32]", "at: [15]"), 6, 38, "bad-value", 'locations "The Weir": at must', ""),
        (("milestones.yaml", "{messages: 1, resolved: 2}", "soon"), 3, 9, "bad-value", '"Mast Repaired": when', ""),
        (
            ("kit.yaml", "minutes: 20", "win: map_clear"),
            6,
            8,
            "bad-value",
            "must be maps_clear or after_events",
            '"maps_clear"?',
        ),
        (("kit.yaml", "start: 12", "strat: 12"), 8, 5, "unknown-key", "resources has an unknown key", '"start"?'),
        (("kit.yaml", "      name: Town Table\n", ""), 15, 7, "missing-field", 'tables "town" has no "name"', ""),
        (("kit.yaml", "  tables:", "  tabels:"), 14, 3, "unknown-key", "crisis_game has", '"tables"?'),
        (
            ("characters.yaml", "awareness: 4", "awareness: x"),
            3,
            27,
            "bad-value",
            "attributes.awareness must",
            "every attribute",
        ),
    ],
)
@pytest.mark.usefixtures("problems_alone")
def test_one_mistake_is_one_problem_at_its_place(write, edit, line, column, code, message, hint):
    kit = load_kit(write(flood_files(edit)))
    assert places(kit) == [(edit[0], line, code)]
    assert kit.problems[0].column == column
    assert message in kit.problems[0].message
    assert hint in kit.problems[0].hint


def test_all_mistakes_come_in_one_run_and_the_cards_can_still_be_laid_out(write):
    edits = [("crises.yaml", "minimum: 3", "minimum: x"), ("crises.yaml", "old-bridge", "bridge")]
    edits += [("events.yaml", "tainted-supply", "tainted"), ("roles.yaml", "icon: house", "ikon: house")]
    kit = load_kit(write(flood_files(*edits)))
    assert sorted(places(kit)) == [
        ("crises.yaml", 14, "unknown-location"),
        ("crises.yaml", 16, "bad-value"),
        ("events.yaml", 11, "unknown-crisis"),
        ("roles.yaml", 17, "unknown-key"),
    ]
    assert piece(kit, "crises/bridge-out").data["resolve_tn"] == 4


CRISES = """\
Name;Type;Location;Starting;Minimum;Stage TN;Resolve TN;Outcome.Text;Outcome.Unlock;Consequence;\
consequence.complication;consequence.stress;Qty
Weir Overtopped;water;weir;TRUE;4;easy;4;The sandbags hold.;2;Brown water runs down Mill Lane.;;;
Bridge Out;transport;old-bridge;yes;3;moderate;4;One lane reopens.;;Everything takes the long way round.;1;;1
Children Stranded;rescue;school;x;4;Easy;3;Everyone is counted, twice.;;The ground floor is lost.;;;
Tainted Supply;water;waterworks;;2.0;1;3;The taps run clear.;;A crew falls ill.;;1;
"""


def test_a_table_gives_the_same_game_as_yaml(write):
    kit = load_kit(write(flood_files(crises_yaml=None, crises_csv=CRISES)))
    assert (kit.problems, kit.pieces) == ((), load_kit(KITS / "flood").pieces)


def test_a_bad_header_is_reported_once_and_a_bad_cell_at_the_cell(write):
    table = CRISES.replace("Minimum", "Minimun").replace("hold.;2", "hold.;two")
    kit = load_kit(write(flood_files(crises_yaml=None, crises_csv=table)))
    assert sorted((each.line, each.column, each.code) for each in kit.problems) == [
        (1, 29, "unknown-key"),
        (2, 61, "bad-value"),
    ]


def test_a_games_list_takes_columns(write):
    roles = "Nazwa,skill,resource\nA,5,4\nB,6,3\nŻółw,4,5\n"
    edit = ("kit.yaml", "story_game: {}", "decks: {roles: {columns: {name: Nazwa}, size: tarot, stock: Linen}}")
    deck = piece(load_kit(write(flood_files(edit, roles_yaml=None, roles_csv=roles))), "roles/żółw").deck
    assert (deck.size, deck.stock, deck.count) == ("tarot", "linen", 3)


@pytest.mark.parametrize(
    ("files", "code", "hint"),
    [
        ({"roles_yaml": None, "role_yaml": "[]"}, "missing-file", "rename role.yaml to roles.yaml"),
        ({"maps_yaml": None}, "missing-file", "add maps.yaml"),
        ({"crises_csv": CRISES}, "ambiguous-file", "keep one"),
        ({"characters_yaml": None, "character_yaml": "[]"}, "unused-file", "rename character.yaml"),
    ],
)
def test_a_list_in_no_file_or_in_two(write, files, code, hint):
    (problem,) = load_kit(write(flood_files(**files))).problems
    assert (problem.code, problem.hint[: len(hint)]) == (code, hint)


def test_two_items_of_one_name_are_an_error_and_one_piece(write):
    kit = load_kit(write(flood_files(("roles.yaml", "Engineer", "Boat Crew"))))
    assert places(kit) == [("roles.yaml", 7, "duplicate-id")]
    assert len({each.id for each in kit.pieces}) == len(kit.pieces)


@settings(max_examples=40)
@given(data=st.data())
def test_any_mutation_ends_in_problems_or_a_kit(tmp_path_factory, data):
    files = flood_files()
    for _ in range(data.draw(st.integers(1, 3))):
        name = data.draw(st.sampled_from(sorted(files)))
        word = data.draw(st.sampled_from(list(re.finditer(r"[\w-]+|\[[^\n]*\]|\{[^\n]*\}|(?<=\n).*\n", files[name]))))
        new = data.draw(
            st.sampled_from(["", "0", "-1", "999", "x", "[]", "{}", "[[a]]", "{a: b}", "town", "id", "copies"])
        )
        files[name] = files[name][: word.start()] + new + files[name][word.end() :]
    root = tmp_path_factory.mktemp("kit")
    for name, text in files.items():
        (root / name).write_text(text, encoding="utf-8")
    try:
        problems = load_kit(root).problems
    except KitError as failure:
        problems = failure.problems
    assert all(each.location for each in problems)


def test_a_list_that_is_wrong_throughout_is_not_read_to_its_end(write):
    roles = "name,skil,resource\n" + "".join(f"Role {n},5,4\n" for n in range(300))
    kit = load_kit(write(flood_files(roles_yaml=None, roles_csv=roles)))
    assert [(each.line, each.code) for each in kit.problems] == [(1, "unknown-key"), (202, "not-checked")]
