import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.text.markup import parse, plain


def marked(text):
    """Each stretch with its style in front: `b[bold]`, `bi[both]`, `[plain]`, `icon[name]`."""
    stretches = []
    for fragment in (fragment for paragraph in parse(text) for fragment in paragraph.fragments):
        style = "icon" if fragment.icon else "b" * fragment.bold + "i" * fragment.italic
        if stretches and stretches[-1][0] == style != "icon":
            stretches[-1][1] += fragment.text
        else:
            stretches.append([style, fragment.text])
    return "".join(f"{style}[{text}]" for style, text in stretches)


@pytest.mark.parametrize(
    "text",
    [
        "R&D: if HP <B and cost > 2",
        "{{ name #7 }}",
        "10:30:00",
        "*Only at night",
        "**Twice a day",
        "2 * 3 * 4",
        "2*3*4",
        "2**8 or 2**9",
        "Attack* and defend*",
        "Deal 3* damage. *Only at night",
        "(*) and (*)",
        "*/* and */*+1",
        "Rated **** and ****",
        "a:b:c and :5: and :flame:s and x:flame:",
        "<b>never closed",
        "never opened</i>",
        '<img src="x.png"> <q>q</q> ~~s~~ &amp; \\n _x_ `y` # z',
        "-1 health",
        "-",
        "two  spaces",
    ],
)
def test_what_is_not_markup_prints_as_typed(text):
    assert marked(text) == f"[{text}]"
    assert plain(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a **b** c", "[a ]b[b][ c]"),
        ("*a* <i>b</i>", "i[a][ ]i[b]"),
        ("***a***", "bi[a]"),
        ("**a *b***", "b[a ]bi[b]"),
        ("***a** b*", "bi[a]i[ b]"),
        ("**F**ire", "b[F][ire]"),
        ("**Cost:** 2", "b[Cost:][ 2]"),
        ("**+1**/**-1**", "b[+1][/]b[-1]"),
        ("**Cost***", "b[Cost][*]"),
        ("**2* damage**", "b[2* damage]"),
        ("<b>a **b** *c* d</b>", "b[a b ]bi[c]b[ d]"),
        ("<b>a <b>b</b> c</b> d", "b[a b c][ d]"),
        ("<b>*Only at night</b>", "b[*Only at night]"),
        ("<b>*</b> x <b>*</b>", "b[*][ x ]b[*]"),
        ("*<b>a</b>*", "bi[a]"),
        ("**:flame:** 2", "icon[flame][ 2]"),
        (":zap::heart-pulse:.", "icon[zap]icon[heart-pulse][.]"),
        ("引く*一枚*だけ", "[引く]i[一枚][だけ]"),
        ("*one\ntwo*", "i[onetwo]"),
        ("*one\n\ntwo*", "[*onetwo*]"),
    ],
)
def test_markup(text, expected):
    assert marked(text) == expected


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\v", "\u2028", "<br>", "<br/>", "<BR />", "<br>\n"])
def test_line_ends(end):
    assert plain(f"one{end}two") == "one\ntwo"


def test_lists_and_gaps():
    paragraphs = parse("\n<b>Choose:\n- one\n  - two</b>\n \n\nEnd - now\n")
    assert [(paragraph.fragments[0].text, paragraph.bullet, paragraph.gap) for paragraph in paragraphs] == [
        ("Choose:", False, False),
        ("one", True, False),
        ("two", True, False),
        ("End - now", False, True),
    ]


def test_plain_drops_the_markup_and_composes_accents():
    assert plain("**E\u0301pe\u0301e**\tof :flame:") == "Épée of flame"


@given(st.lists(st.sampled_from(["*", "**", "<b>", "</b>", "<i>", "</i>", "<br>", "\n", " ", "- ", ":", "x", "7"])))
def test_markup_never_loses_a_letter(tokens):
    text = "".join(tokens)
    assert [each for each in plain(text) if each in "x7"] == [each for each in text if each in "x7"]
