"""A change to a data file reads back as the old data with that one change, and all other bytes stay."""

import codecs
import csv
import io
import json
import random

import pytest
import yaml

from kitgen.model.problems import BadValue, KitError
from kitgen.sources.patching.tree import entry_at, value_at
from kitgen.sources.patching.typed_file import TypedFile

PIECES = [
    *("Rope", "two words", "3", "-1", "007", "1.50", "true", "no", "null", "~", "1:30", "2026-01-01", "=SUM(A1)"),
    *(": ", " #", "#", "- ", "? ", "&a", "*a", "!", "|", ">", "%", "@", "`", "[", "]", "{", "}", "---", "...", "<<"),
    *(",", ";", "\t", "\n", "\n\n", " ", "  ", '"', "'", "\\", "\\n", "café", "“q”", "ß", "\xa0", "word " * 25),
]
BEYOND_WESTERN = ["日本", "😀", "שלום", "\u2028"]
ENCODINGS = [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("utf-16-le", codecs.BOM_UTF16_LE), ("cp1252", b"")]
KEYS = ["name", "text", "cost", "flavor"]


def some_text(rng, codec, trimmed=False):
    pieces = PIECES if codec == "cp1252" else PIECES + BEYOND_WESTERN
    text = "".join(rng.choices(pieces, k=rng.randint(0, 4)))
    return text.strip() if trimmed else text


def yaml_text(rng, cards):
    class Dumper(yaml.SafeDumper):
        def represent_str(self, text):
            styles = [None] if text in KEYS else ['"'] if "\u2028" in text else [None, None, "'", '"', "|", ">"]
            # Text that keeps its blank lines would take in those that are put between the cards.
            style = '"' if text.endswith("\n\n") or not text.strip() else rng.choice(styles)
            return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    Dumper.add_representer(str, Dumper.represent_str)
    style = {"default_flow_style": rng.choice([False, False, None]), "indent": rng.choice([2, 4])}
    entries = [yaml.dump([card], Dumper=Dumper, sort_keys=False, allow_unicode=True, **style) for card in cards]
    text = "# My cards\n" + rng.choice(["", "\n", "# a comment\n"]).join(entries)
    return text.replace("\\L", "\\u2028")


def json_text(rng, cards):
    return json.dumps(cards, indent=rng.choice([None, 2, "\t"]), ensure_ascii=False) + rng.choice(["", "\n"])


def table_text(rng, cards, separator):
    written = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(written, delimiter=separator, lineterminator="\n", quoting=quoting)
    writer.writerows([KEYS, *(card.values() for card in cards)])
    return written.getvalue().removesuffix(rng.choice(["", "\n"]))


class RandomFile:
    """Written and read back by other libraries than the patcher's."""

    def __init__(self, rng, suffix):
        self.suffix, self.is_table = suffix, suffix in ("csv", "tsv")
        self.codec, self.mark = rng.choice(ENCODINGS)
        self.separator = "\t" if suffix == "tsv" else rng.choice(",;")
        self.line_end = rng.choice(["\n", "\r\n"])
        self.cards = [
            {key: f"card {number}" if key == "name" else some_text(rng, self.codec, self.is_table) for key in KEYS}
            for number in range(rng.randint(2, 4))
        ]
        if self.is_table:
            text = table_text(rng, self.cards, self.separator)
        else:
            text = (yaml_text if suffix == "yaml" else json_text)(rng, self.cards)
        self.raw = self.mark + text.replace("\n", self.line_end).encode(self.codec)
        self.typed = TypedFile.read(self.raw, f"cards.{suffix}", "cp1252" if self.codec == "cp1252" else None)

    def path(self, card, key=None):
        item = (card + 1,) if self.is_table else (0, card)
        return item if key is None else (*item, KEYS.index(key) if self.is_table else key)

    def read_back(self, patched):
        raw = patched.text.raw
        assert raw.startswith(self.mark)
        written = raw[len(self.mark) :].decode(self.codec)
        if self.line_end.encode(self.codec) in self.raw:
            assert "\n" not in written.replace(self.line_end, "")
        text = written.replace("\r\n", "\n")
        if self.is_table:
            return list(csv.DictReader(io.StringIO(text, newline="\n"), delimiter=self.separator))
        if self.suffix == "yaml":
            return yaml.load(text, yaml.BaseLoader)
        cards = json.loads(text, parse_int=str, parse_float=str)
        return [
            {key: json.dumps(each) if isinstance(each, bool) else each for key, each in card.items()} for card in cards
        ]

    def bytes_round(self, at):
        text = self.typed.text
        before, after = text.text[: text.start(at)], text.text[text.end(at) :]
        return [part.replace("\n", self.line_end).encode(self.codec) for part in (before, after)]


def is_only_inserted_into(shorter, longer):
    same_start = next(
        (index for index, (a, b) in enumerate(zip(shorter, longer, strict=False)) if a != b), len(shorter)
    )
    return longer.endswith(shorter[same_start:])


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "tsv"])
def test_any_edit_reads_back_and_leaves_all_other_bytes(suffix):
    for seed in range(200):
        rng = random.Random(seed)
        file = RandomFile(rng, suffix)
        card, key = rng.randrange(len(file.cards)), rng.choice(KEYS[1:])
        text = some_text(rng, file.codec, file.is_table)

        patched = file.typed.replaced(file.path(card, key), text)

        file.cards[card][key] = text
        assert file.read_back(patched) == file.cards, seed
        before, after = file.bytes_round(entry_at(file.typed.tree, file.path(card, key)).value_at)
        assert patched.text.raw.startswith(file.mark + before), seed
        assert patched.text.raw.endswith(after), seed


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "tsv"])
def test_any_card_can_be_added_repeated_and_removed(suffix):
    for seed in range(60):
        rng = random.Random(seed)
        file = RandomFile(rng, suffix)
        index = rng.randrange(len(file.cards))
        path, cards = file.path(index), file.cards
        new = {key: "new " + some_text(rng, file.codec, trimmed=True) + "." for key in KEYS}

        added = file.typed.inserted(path[:-1], path[-1], None, list(new.values()) if file.is_table else new)
        repeated = file.typed.repeated(path)
        removed = file.typed.removed(path)

        assert file.read_back(added) == [*cards[: index + 1], new, *cards[index + 1 :]], seed
        assert file.read_back(repeated) == [*cards[: index + 1], *cards[index:]], seed
        assert file.read_back(removed) == [*cards[:index], *cards[index + 1 :]], seed
        assert is_only_inserted_into(file.raw, added.text.raw), seed
        assert is_only_inserted_into(file.raw, repeated.text.raw), seed
        assert is_only_inserted_into(removed.text.raw, file.raw), seed


def typed(text, name="cards.yaml"):
    return TypedFile.read(text.encode(), name)


@pytest.mark.parametrize(
    ("old", "value", "new"),
    [
        ("text: old  # why", "new", "text: new  # why"),
        ("text: old", "a: b", 'text: "a: b"'),
        ("text: old", "no", 'text: "no"'),
        ("text: yes", "no", "text: no"),
        ("text: old", "12", "text: 12"),
        ("text: 'old'", "it's", "text: 'it''s'"),
        ('text: "old"', "new", 'text: "new"'),
        ("text:", "new", "text: new"),
        ("text: old", "", 'text: ""'),
        ("text: !!str 5", "6", "text: !!str 6"),
        ("text: old", "one\ntwo", "text: |-\n    one\n    two"),
        ("text: old # why", "one\ntwo", 'text: "one\\ntwo" # why'),
        ("text: | # why\n      old", "one\ntwo\n", "text: | # why\n      one\n      two"),
        ("text: >-\n    old", "one\ntwo", "text: >-\n    one\n\n    two"),
        ("text: old", {"text": "old", "stress": "1"}, "text: {text: old, stress: 1}"),
    ],
)
def test_yaml_keeps_the_style_of_the_value(old, value, new):
    patched = typed(f"- name: A\n  {old}\n- name: B\n").replaced((0, 0, "text"), value)
    assert patched.text.text == f"- name: A\n  {new}\n- name: B\n"


@pytest.mark.parametrize(
    ("name", "old", "path", "value", "new"),
    [
        ("c.json", '[{"cost": 1}]', (0, 0, "cost"), "2", '[{"cost": 2}]'),
        ("c.json", '[{"cost": 1}]', (0, 0, "cost"), "X", '[{"cost": "X"}]'),
        ("c.json", '[{"cost": "1"}]', (0, 0, "cost"), "2", '[{"cost": "2"}]'),
        ("c.json", '[{"a": "\\u00e9"}]', (0, 0, "a"), "ü", '[{"a": "\\u00fc"}]'),
        ("c.csv", "name, cost\nRope, 1\n", (1, 1), "2", "name, cost\nRope, 2\n"),
        ("c.csv", 'name,code\nRope,="007"\n', (1, 1), "008", 'name,code\nRope,="008"\n'),
        ("c.csv", "sep=;\nname;text\nRope;a\n", (1, 1), "b;c", 'sep=;\nname;text\nRope;"b;c"\n'),
    ],
)
def test_json_and_tables_keep_the_style_of_the_value(name, old, path, value, new):
    assert typed(old, name).replaced(path, value).text.text == new


@pytest.mark.parametrize(
    ("old", "path", "key", "repeated", "removed"),
    [
        ("- a: 1 # one\n\n- a: 2\n", (0, 1), None, "- a: 1 # one\n\n- a: 2\n\n- a: 2\n", "- a: 1 # one\n"),
        ("A:\n  b: 1\nC:\n  b: 2\n", (0, "A"), "A2", "A:\n  b: 1\nA2:\n  b: 1\nC:\n  b: 2\n", "C:\n  b: 2\n"),
        ("a: 1\n---\na: 2\n", (0,), None, "a: 1\n---\na: 1\n---\na: 2\n", "a: 2\n"),
        ("-\n  a: 1\n- a: 2", (0, 0), None, "-\n  a: 1\n-\n  a: 1\n- a: 2", "- a: 2"),
        ("k:\n- x\nl: 1\n", (0, "k", 0), None, "k:\n- x\n- x\nl: 1\n", "k:\n  []\nl: 1\n"),
    ],
)
def test_each_shape_of_a_yaml_list(old, path, key, repeated, removed):
    assert typed(old).repeated(path, key).text.text == repeated
    assert typed(old).removed(path).text.text == removed


def test_mixed_line_ends_stay_as_they_are():
    patched = TypedFile.read(b"- name: A\r\n  text: x\n- name: B\r", "c.yaml").replaced((0, 1, "name"), "C")
    assert patched.text.raw == b"- name: A\r\n  text: x\n- name: C\r"


def test_a_value_that_an_alias_repeats_is_refused():
    file = typed("- &base {name: A, cost: 1}\n- {<<: *base, name: B}\n")
    assert value_at(file.replaced((0, 0, "name"), "C").tree, (0, 1, "name")) == "B"
    with pytest.raises(BadValue, match="other values too"):
        file.replaced((0, 0, "cost"), "2")
    with pytest.raises(BadValue):
        file.removed((0, 0))


def test_a_copy_does_not_take_over_an_anchor():
    repeated = typed("- &base\n  name: A\n- <<: *base\n").repeated((0, 0))
    assert repeated.text.text == "- &base\n  name: A\n- name: A\n- <<: *base\n"


@pytest.mark.parametrize(("codec", "held", "lacking"), [("cp1252", "Café", "日"), ("cp932", "表ソ", "\u301c")])
def test_a_character_that_the_encoding_lacks_is_refused(codec, held, lacking):
    file = TypedFile.read(f"name,text\n{held},x\n".encode(codec), "c.csv", codec)
    assert file.replaced((1, 1), held).text.raw == f"name,text\n{held},{held}\n".encode(codec)
    with pytest.raises(BadValue, match=f'{codec}, has no "{lacking}"'):
        file.replaced((1, 1), lacking)


def test_a_file_with_an_error_cannot_be_changed():
    with pytest.raises(KitError):
        typed("- name: A\n  text: a: b\n")
