"""A deck that is a Markdown file: what is printed, what is reported, and how pages break."""

import random
import re
from itertools import count

import pypdfium2
import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.kit.layout_cache import LayoutCache
from kitgen.kit.load import load_kit
from kitgen.model.face import flattened
from kitgen.model.glyphs import GlyphRun
from kitgen.model.print_options import PrintOptions

CARDS = "name,text,copies\nKraken,Drags a ship down,2\nGull,Steals a fish,5\n"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0H10V10H0Z"/></svg>'


@pytest.fixture
def kit_with(write):
    def make(markdown, keys="size: a5", **files):
        kit = f"""
            format: 1
            title: Tide
            symbols: {{"[gold]": {{text: COIN}}, "*W*": {{text: WATER}}}}
            decks:
              cards: {{data: cards.csv, layout: card}}
              rules: {{document: text/rules.md, {keys}}}
            """
        card = 'front: {padding: 5, text: "{{ text }}"}\nback: {padding: 5, text: Reverse}'
        own = {"kit.yaml": kit, "cards.csv": CARDS, "layouts/card.yaml": card, "text/rules.md": markdown.encode()}
        return write(own | {"text/a b.svg": SQUARE, "icons/ship.svg": SQUARE} | files)

    return make


def laid_out(root):
    kit = load_kit(root)
    return lay_out_kit(kit, PrintOptions(), engine_for(kit), with_hashes=False)


def pages_of(laid_kit):
    """The lines of each page of the document, from the top and without its footer."""
    pages = []
    for leaf in laid_kit.batches[-1].laid.leaves:
        lines = {}
        for op, matrix in flattened(leaf.front.ops):
            if isinstance(op, GlyphRun):
                text = "".join(glyph.text for word in op.words for glyph in word.glyphs)
                lines.setdefault(round(matrix.point(op.x, op.y)[1], 2), []).append(text)
        pages.append(["".join(lines[y]) for y in sorted(lines)][:-1])
    return pages


def printed(root):
    """All below the title, with no spaces."""
    laid_kit = laid_out(root)
    assert not [problem for problem in laid_kit.problems if problem.severity == "error"]
    return re.sub(r"\s", "", "".join(line for page in pages_of(laid_kit) for line in page)).removeprefix("RULESTide")


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        (r"_a_ **b** ~~c~~ \*d\* 2*3 &amp; `*e*` <player> {{ 1 }}", "abc*d*2*3&*e*<player>{{1}}"),
        (r"[gold] *W* \[gold] `[gold]` <raw>*x*</raw>", "COINWATER[gold][gold]*x*"),
        ("3. a\n   - b\n     1. c\n4. no", "3a–b1.c4no"),
        ("| - a | 0 |\n|-|-|\n| no | x \\| y |", "-a0nox|y"),
        ("> [!TIP]\n> a\n\n    - b *c*", "TIPa-b*c*"),
        ("[a](https://b.org/c) <https://d.org> [e][f]\n\n[f]: g.md", "a(b.org/c)https://d.orge(g.md)"),
        ("a[^x] b[^y][^x]\n\n[^y]: why\n[^x]: ex", "a¹b²¹1ex2why"),
        ('<p align="center">a<br>\n**b** x<sup>2</sup></p>\n\n<!-- c\n\nd -->', "abx²"),
        ("![a](piece:cards/kraken){side=back width=30mm} ![b](<a b.svg>) ![c](a%20b.svg)", "Reverseabc"),
        (r"[gold](or two more) \![a](b c) `![d](e f)`", "COIN(ortwomore)![a](bc)![d](ef)"),
        ("Pay ![ship](/icons/ship.svg) now", "Paynow"),
        ('## <span color="crisis">a</span>\n\n[<span color="accent">b</span>](c)', "ab(c)"),
        ("##\xa0Cafe\u0301\n\n1.\xa0[a](#café)", "Café1a(page1)"),
        ("![](kit:components)", "Dragsashipdown7×Cards"),
        ('[a](#b) [c](#1)\n\n<a name="b"></a>\n\n\\newpage\n\n## 1', "a(page2)c(page2)1"),
    ],
)
def test_what_is_printed(kit_with, markdown, expected):
    root = kit_with(markdown)
    assert sorted(printed(root)) == sorted(expected)
    assert not laid_out(root).problems


@pytest.mark.parametrize(
    ("markdown", "severity", "code", "line", "column"),
    [
        ("One\ntwo :flaem: three", "error", "missing-icon", 2, 5),
        ("- One\n  two \ue123", "error", "missing-glyph", 2, 7),
        ("One\n![](gone.png)", "error", "missing-image", 2, 5),
        ("![](../../out.png)", "error", "outside-kit", 1, 5),
        ("![](piece:cards/gull) ![](piece:cards/gul)", "error", "unknown-piece", 1, 27),
        ("\n![](piece:rules)", "error", "piece-circle", 2, 5),
        ("![](piece:cards/gull){widht=3mm}", "error", "unknown-key", 1, 22),
        ("![](piece:cards/gull){width=wide}", "error", "bad-value", 1, 22),
        ("![](kit:content)", "error", "bad-value", 1, 5),
        ("|a|b|\n|-|-|\n|1|2|lost|", "error", "extra-cells", 3, 6),
        ("---\nOnce upon a time\n---\nx", "error", "bad-value", 1, 1),
        ("x\n\n" + ">" * 200 + " y", "error", "limit", 3, 1),
        ("- a\n\n  <!-- pagebreak -->", "error", "bad-value", 3, 3),
        ('x\n\n<span color="nope">y</span>', "error", "bad-color", 3, 1),
        ("x\n\n" + "<b>" * 99 + "y", "error", "limit", 3, 1),
        pytest.param("*" * 3000 + "y" + "*" * 3000, "error", "limit", 1, 1, id="stars"),
        ("<!-- nothing -->", "error", "empty-deck", 1, 1),
        ("x\n\n[Action]: Draw", "warning", "not-printed", 3, 1),
        ("x\n\n[^a]: Unused", "warning", "not-printed", 3, 1),
        ("x ![a](https://example.org/a.png)", "warning", "not-printed", 1, 8),
        ("<table><tr><td>a</td></tr></table>", "warning", "not-printed", 1, 1),
        ("x\n\n<style>\np {}\n</style>", "warning", "not-printed", 3, 1),
        ("x\n\n![a](a b.svg)", "warning", "not-printed", 3, 6),
        ("![](piece:cards/Sea Gull){width=3cm}", "warning", "not-printed", 1, 5),
        ("## Set up\n\nSee [it](#set up)", "warning", "not-printed", 3, 10),
        ("x\nEach ![](piece:cards/gull){width=9mm} **scores**", "note", "split-sentence", 2, 10),
        ("## Set up\n\n[a](#setup)", "warning", "broken-link", 3, 5),
        ("---\ntitle: A\nauthor: B\n---\nx", "note", "not-printed", 3, 1),
    ],
)
def test_a_problem_is_at_its_place_in_the_markdown(kit_with, markdown, severity, code, line, column):
    [problem] = laid_out(kit_with(markdown)).problems
    assert (problem.severity, problem.code, problem.line, problem.column) == (severity, code, line, column)
    assert problem.file.endswith("rules.md")


@pytest.mark.parametrize("limit", ["kitgen.layout.resolve.BOXES", "kitgen.layout.side.LEAVES"])
def test_a_table_past_a_limit_is_reported_in_the_markdown(kit_with, monkeypatch, limit):
    monkeypatch.setattr(limit, 100 if limit.endswith("BOXES") else 1)
    [problem] = laid_out(kit_with("|a|b|\n|-|-|\n" + "|1|2|\n" * 40)).problems
    assert (problem.code, problem.file[-8:]) == ("limit", "rules.md")
    assert "two documents" in problem.hint


@pytest.mark.parametrize("keys", ["data: cards.csv", "face_down: true", "skip: [a]"])
def test_a_key_for_a_data_file_is_refused(kit_with, keys):
    [problem] = laid_out(kit_with("x", keys)).problems
    assert (problem.code, problem.line) == ("bad-value", 6)


def random_markdown(seed):
    """Each word starts with the letter of its kind of block and that block's number, as in p12w."""
    chance, numbers = random.Random(seed), count()

    def words(kind, least, most):
        return " ".join([f"{kind}{next(numbers)}w"] * chance.randint(least, most))

    def table():
        number = next(numbers)
        return f"| t{number}head |\n|-|\n" + f"| t{number}row |\n" * chance.randint(2, 12)

    makers = [
        lambda: words("p", 1, 70),
        lambda: f"{'#' * chance.randint(2, 4)} {words('h', 1, 1)}\n\n{words('p', 1, 50)}",
        lambda: "\n".join(f"- {words('p', 1, 40)}" for _ in range(chance.randint(2, 4))),
        lambda: f"> {words('p', 20, 70)}",
        table,
    ]
    return "[TOC]\n\n" + "\n\n".join(chance.choice(makers)() for _ in range(45))


@pytest.mark.parametrize("seed", range(2))
def test_pages_break_as_a_typesetter_would(kit_with, seed):
    markdown = random_markdown(seed)
    laid_kit = laid_out(kit_with(markdown, "size: a6"))
    pages = pages_of(laid_kit)
    assert not laid_kit.problems
    assert len(pages) > 8

    lines_by_page = {}
    for number, page in enumerate(pages, 1):
        assert not re.fullmatch(r"(?i)h\d+w", page[-1]), "a heading is stranded"
        for line in page:
            if word := re.search(r"(?i)[ph]\d+w$|t\d+(row|head)", line.strip()):
                lines_by_page.setdefault(word[0].lower(), []).append(number)
    for word, numbers in lines_by_page.items():
        if word.endswith("head"):
            assert numbers == sorted(set(lines_by_page[word.replace("head", "row")]))
        elif len(numbers) > 1:
            assert min(map(numbers.count, numbers)) >= 2, f"one line of {word} is alone"

    text = "\n".join(line for page in pages for line in page)
    assert re.findall(r"p\d+w|t\d+row", text) == re.findall(r"p\d+w|t\d+row", markdown)
    contents = re.findall(r"(h\d+w)(\d+)", text)
    assert contents
    assert all(lines_by_page[heading] == [int(page)] for heading, page in contents)


def test_more_headings_in_a_row_than_a_page_holds_still_print(kit_with):
    assert printed(kit_with("## Heading\n" * 30)) == "Heading" * 30


def test_a_kit_changes_the_look_by_extending_the_layout(kit_with):
    layout = "extends: document\nstyles: {document-heading-1: {uppercase: true}}\nboxes: {header: {when: false}}"
    root = kit_with("# Title\n\n## Setup\n\n[a](#title)", **{"layouts/document.yaml": layout})
    assert printed(root) == "SETUPa"


def test_the_preview_follows_the_markdown(kit_with):
    root, cache = kit_with("First"), LayoutCache()
    cache.lay_out(load_kit(root), PrintOptions(), lambda: None)
    (root / "text/rules.md").write_text("Second")
    cache.forget([root / "text/rules.md"])
    assert pages_of(cache.lay_out(load_kit(root), PrintOptions(), lambda: None))[0][-1] == "Second"


def test_changed_follows_the_text_the_pictures_and_the_counts(kit_with, run):
    markdown = "## Setup\n\nDeal five cards.\n\n![](kit:components)"
    root = kit_with(markdown)
    kitgen.build(root)
    run("printed", str(root))

    def slip(cards=CARDS, text=markdown):
        built = kitgen.build(kit_with(text, **{"cards.csv": cards}), changed=True)
        if "rules.pdf" not in [file.path for file in built.files]:
            return None
        return pypdfium2.PdfDocument(built.folder / "reprint.pdf")[0].get_textpage().get_text_range()

    assert slip(CARDS.replace("Steals", "Takes"), markdown.replace("five ", "five\n")) is None
    assert slip(CARDS.replace("Drags", "Pulls"))
    assert slip(CARDS.replace(",5", ",6"))
    assert "Setup Deal five cards. → Deal six cards." in " ".join(slip(text=markdown.replace("five", "six")).split())
