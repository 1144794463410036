"""`overflow: back`: what the front cannot hold takes the place of the layout's back, on the pieces that need it."""

from collections.abc import Iterator

from kitgen.layout.blame import TypedWhere
from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.layout.side import DrawnFace
from kitgen.model.problems import error, quoted, warning


def fronts_and_backs(sides: list[list[DrawnFace]]) -> list[list[DrawnFace]]:
    """Each side's faces, leaf by leaf. `sides` has those of the layout's front, and of its back if it has one."""
    fronts = sides[0]
    if fronts[0].goes_onto_back:
        # Any third face comes from a box that continues, and starts a further leaf.
        further = fronts[2:]
        usual_back = sides[1][:1] if len(sides) > 1 else []
        return [[fronts[0], *further], [fronts[1], *usual_back * len(further)]]
    # Where one side continues, each further leaf repeats the other side's last face.
    leaf_count = max(map(len, sides))
    return [faces + faces[-1:] * (leaf_count - len(faces)) for faces in sides]


def refuse_on_back(back: Element, reporter: Reporter) -> None:
    for element in back.with_descendants():
        if element.keys.get("overflow") == "back":
            message = "overflow: back does nothing on the back"
            hint = 'put it on a box of the front, or write "overflow: continue"'
            reporter.add(error("bad-box", message, element.location_of("overflow"), hint))


def warn_of_lost_text(front: Element, back: Element, reporter: Reporter) -> None:
    """For a piece whose back has been replaced: a warning for each of its own texts that only that back showed."""
    on_front = {suspect.span for text in _texts(front) for suspect in reporter.suspects(text, text.text_key)}
    for text in _texts(back):
        for span, typed in reporter.suspects(text, text.text_key):
            if typed != TypedWhere.ELSEWHERE and span.length and span not in on_front:
                words = quoted(str(text.keys[text.text_key]), 30)
                message = f"the front's text goes on to the back, so {words} is not printed there"
                hint = "shorten the front's text, or let it go on to a further card with overflow: continue"
                reporter.add(warning("back-replaced", message, text.box.location, hint), span)


def _texts(root: Element) -> Iterator[Element]:
    for element in root.with_descendants():
        if element.kind in ("text", "field", "table") and element.keys.get(element.text_key):
            yield element
