import pytest

from tests.sources.reading import found, read

CARDS = [
    {"name": "Épée brûlée", "cost": "1,5", "text": "Cut it, then run as far as you can"},
    {"name": "Rope", "cost": "010", "text": 'Say "up";\nthen climb'},
]


def table(separator=",", end="\n", pad=""):
    def cell(text):
        return '"' + text.replace('"', '""') + '"' if {separator, '"', "\n"} & set(text) else text

    rows = [CARDS[0].keys(), *(card.values() for card in CARDS)]
    return "".join(separator.join(pad + cell(text) + pad for text in row) + "\n" for row in rows).replace("\n", end)


@pytest.fixture
def load(tmp_path):
    return lambda content, name="cards.csv", **options: read(tmp_path / name, content, **options)


@pytest.mark.parametrize(
    "content",
    [
        *(table(separator) for separator in ",;\t|"),
        *(table().encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")),
        table(end="\r\n"),
        table(end="\r"),
        table(pad="  "),
        table(";", pad="\xa0"),
        table().rstrip(),
        "sep=;\n" + table(";"),
        "My deck\n" + table(),
        "My deck, second draft;;\n;;\n" + table(";"),
        "Title,My deck\nSaved,2024-01-02\n\n" + table(),
        "\n,,\n" + table().replace("\nRope", "\n\n,,\n  \nRope") + ",,\n" * 1000,
        table().replace("text\n", "text,,\n").replace('can"', 'can",,').replace('climb"', 'climb",,'),
        table().replace("\nRope", "\nname,cost,text\nRope"),
    ],
    ids=lambda content: str(len(content)),
)
def test_every_way_of_saving_gives_the_same_cards(load, content):
    cards, problems = load(content)
    assert cards == CARDS
    assert {problem.severity for problem in problems} <= {"note"}


def test_cells_know_their_line_and_column_after_a_cell_of_several_lines(load):
    cards, _ = load('sep=,\nname,text,cost\nA,"x\nyy",3\n\nBee,z,4\n')
    assert [cards[0].at("cost")[1:3], cards[1].at("text")[1:3], cards[1].key_at("cost")[1:3]] == [
        (4, 5),
        (6, 5),
        (2, 11),
    ]


@pytest.mark.parametrize(
    ("content", "cards"),
    [
        (" Mana\u200b  Cost ,NAME\n1,a\n", [{"Mana Cost": "1", "NAME": "a"}]),
        ('Frage\nEins; zwei\nDrei\n"Vier, fünf"\n', [{"Frage": text} for text in ("Eins; zwei", "Drei", "Vier, fünf")]),
        ("Ding;Wert\nA;1,5\nB;2,5\n", [{"Ding": "A", "Wert": "1,5"}, {"Ding": "B", "Wert": "2,5"}]),
        ("Ding,Wert\na;b;c,1\nd;e;f,2\n", [{"Ding": "a;b;c", "Wert": "1"}, {"Ding": "d;e;f", "Wert": "2"}]),
        ("Meine Karten\nDing,Wert\nA,1\n", [{"Ding": "A", "Wert": "1"}]),
        ('name,text\nA,"Run, now!" she said\n', [{"name": "A", "text": '"Run, now!" she said'}]),
        ('name,text\nA,Move 6" north\n', [{"name": "A", "text": 'Move 6" north'}]),
        ('name,text\nA,"Say \\"hi\\", then go"\n', [{"name": "A", "text": 'Say "hi", then go'}]),
        ('name,code\nA,="010"\n', [{"name": "A", "code": "010"}]),
        ("name,text\n", []),
        ("", []),
    ],
)
def test_awkward_tables_read_as_meant(load, content, cards):
    assert load(content)[0] == cards


@pytest.mark.parametrize(
    ("content", "problem", "said"),
    [
        ("name,text\nA,Cut, then run\nB,b\n", ("error", "ragged-row", 2), '"then run"'),
        ("Ding,Sorte\nA,Cut, then run\nB,b\n", ("error", "ragged-row", 2), '"then run"'),
        ("name,text,cost\nA,Cut, then run,\nB,b,1\n", ("warning", "ragged-row", 2), "4 cells"),
        ("name,text,cost\nA,a,1\nB,2\n", ("warning", "ragged-row", 3), "2 of 3"),
        ('name,text,cost\nA,"open,1\nB,b,2\n', ("error", "unclosed-quote", 2), "never closed"),
        ('name,text\nA,"open\nB,"shut"\n', ("error", "unclosed-quote", 2), "never closed"),
        ('name,text,cost\nA,"open,1\nB,b,2\nC,6",3\n', ("warning", "unclosed-quote", 2), "3 lines"),
        ("name,Cost,cost\nA,1,2\n", ("warning", "duplicate-column", 1), '"cost C"'),
        ("name,,cost\nA,x,2\n", ("warning", "unnamed-column", 2), "column B"),
        ("name,qty\nA,2\nB,3\nTotal,5\n", ("warning", "total-row", 4), "totals"),
        ("name,qty\nA,2\nB,3\n,5\n", ("warning", "total-row", 4), "totals"),
        ("Rope,2\nAxe,3\n", ("warning", "table-header", 1), "looks like a card"),
        ("name\nCafÃ©\n", ("warning", "encoding", 2), "garbled"),
        ("name\nfrançais\n".encode() + b"caf\xe9\n", ("error", "encoding", 3), "another encoding"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ("error", "encoding", 3), "not a text file"),
        (b"\xd0\xcf\x11\xe0", ("error", "unknown-format", None), "XLS"),
    ],
)
def test_a_doubtful_table_gets_a_message(load, content, problem, said):
    _, problems = load(content)
    assert found(problems) == [problem]
    assert said in problems[0].message


def test_no_value_is_lost_under_a_repeated_or_missing_name(load):
    assert load("name,cost,cost,\nA,1,2,3\n")[0] == [{"name": "A", "cost": "1", "cost C": "2", "D": "3"}]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("français", "cp850"),
        ("café", "cp850"),
        ("Größe", "cp850"),
        ("Épée brûlée", "mac-roman"),
        ("Żółw", "cp1250"),
        ("Příšera", "cp1250"),
        ("Огненный шар летит во врага", "cp1251"),
        ("カードを一枚引く", "cp932"),
    ],
)
def test_another_encoding_is_asked_for_and_then_read(load, text, encoding):
    content = f"name\n{text}\n".encode(encoding)
    cards, problems = load(content)
    assert (cards, found(problems)) == (None, [("error", "encoding", 2)])
    assert "--encoding" in problems[0].hint
    assert f'reads "{text.split()[0]}"' in problems[0].hint
    assert load(content, encoding=encoding) == ([{"name": text}], [])


@pytest.mark.parametrize("text", ["l’été… “où” – 5 € ½", "¿Qué? ¡Año!", "„Größe“ ÄÖ", "ação 2×3 m² 5°C", "Brand™ £5"])
def test_western_text_is_read_with_a_note(load, text):
    cards, problems = load(f"name\n{text}\n".encode("cp1252"))
    assert (cards, found(problems)) == ([{"name": text}], [("note", "encoding", 2)])


@pytest.mark.parametrize("encoding", ["klingon", "zlib", "utf-7", "ascii", "a\0"])
def test_a_wrong_encoding_is_an_error(load, encoding):
    assert load("name\né\n", encoding=encoding)[1][0].code == "encoding"


def test_the_header_row_can_be_named(load):
    assert load("a,b\nc,d\ne,f\n", header=2) == ([{"c": "e", "d": "f"}], [])
    assert load("a,b\n", header=5)[1][0].code == "table-header"


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "a" + "," * 1_000_001, "1,000,000 cells"),
        (lambda: ",".join(f"c{n}" for n in range(2000)) + "\nx" * 501, "1,000,000 cells"),
        (lambda: b" " * 20_000_001, "20 MB"),
    ],
)
def test_past_a_limit_is_refused_by_name(load, make, limit):
    cards, problems = load(make())
    assert (cards, problems[0].code) == (None, "limit")
    assert limit in problems[0].message
