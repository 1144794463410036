"""Text from kit.yaml, words.yaml or another item reaches a piece with the lines that it was typed on."""

from pathlib import Path

from kitgen.kit.load import load_kit
from tests.kit.kits import flood_files, piece, places

WORDS = """\
terms:
  effects: {open: "Now use {name}."}
  conditions:
    resolved: "{n} done"
    messages: "{n} sent"
  either: " or else "
  margins: {between: "{near} through {far}"}
  uses: {raise: {limit: "To {level}."}}
  levels: {success: {name: Fine}}
decks:
  pieces: {mat: "Mat of {table}"}
"""
EDITS = [
    ("kit.yaml", "name: Radio, ", ""),
    ("kit.yaml", "story_game: {}", "  difficulties: {Very_Hard: 4}\nstory_game: {order: [{id: last_word}]}"),
    ("crises.yaml", "resolve_tn: 4", "resolve_tn: very_hard"),
    ("crises.yaml", "type: water", "type: mud"),
]


def lines(text):
    return str(text), {(Path(span.location.file).name, span.location.line) for span in text.spans}


def test_text_keeps_its_spans_when_it_is_filled_joined_or_capitalized(write):
    kit = load_kit(write(flood_files(*EDITS, words_yaml=WORDS)))
    assert places(kit) == []
    milestone = piece(kit, "milestones/mast-repaired").data
    assert lines(milestone["effect"]["changes"][0]["text"]) == ("Now use Radio.", {("words.yaml", 2), ("kit.yaml", 13)})
    assert lines(milestone["when"]["text"]) == ("2 done or else 1 sent", {("words.yaml", n) for n in (4, 5, 6)})
    crisis = piece(kit, "crises/weir-overtopped").data
    assert lines(crisis["type"]["name"]) == ("Mud", {("crises.yaml", 2)})
    assert lines(crisis["resolve_difficulty"]) == ("Very Hard", {("kit.yaml", 18)})
    assert lines(crisis["location"]["name"]) == ("The Weir", {("maps.yaml", 6)})
    assert lines(piece(kit, "modes/radio").data["text"]) == ("Talk for thirty seconds.", {("kit.yaml", 13)})
    assert lines(piece(kit, "roles/boat-crew").data["table"]["name"]) == ("Town Table", {("kit.yaml", 16)})
    label = piece(kit, "envelopes/town").data
    (mat,) = next(deck["pieces"] for deck in label["contents"] if deck["id"] == "mats")
    assert lines(mat["name"]) == ("Mat of Town Table", {("words.yaml", 11), ("kit.yaml", 16)})
    story = kit.variables["rules"]["story"]
    assert lines(story["levels"][1]["margin"]) == ("+4 through +8", {("words.yaml", 7)})
    assert lines(story["uses"][2]["limit"]) == ("To Fine.", {("words.yaml", 8), ("words.yaml", 9)})
    assert lines(story["order"][0]["name"]) == ("Last Word", {("kit.yaml", 19)})
