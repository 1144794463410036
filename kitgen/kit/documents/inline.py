"""The words of one paragraph, heading or cell: from Markdown and HTML to the markup of any text in a kit."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from markdown_it.token import Token

from kitgen.games.wording import Data
from kitgen.kit.documents import html_tags, pictures
from kitgen.kit.documents.html_tags import Tag
from kitgen.kit.documents.manuscript import Manuscript, target_named, words_of
from kitgen.kit.documents.parser import KIT_MARKUP
from kitgen.model.limits import NESTING
from kitgen.model.problems import Location, Problem, did_you_mean, note, quoted, refusal, warning
from kitgen.model.spans import made_from
from kitgen.model.wording import fill
from kitgen.text.markup import raw
from kitgen.text.tokens import icon_token

_EMPHASIS = {"strong": "b", "em": "i", "s": "s"}
_WOULD_BE_MARKUP = re.compile(r"[*<]+")
_SUPERSCRIPTS = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_SUBSCRIPTS = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")
_ADDRESS_WITH_SPACE = re.compile(r"(?:!\[[^\[\]]*\]\(|\]\((?=#))([^()]*\S [^()]*)\)")
"""Of a picture, or of a link to a heading. Markdown takes the whole of such a one for plain words."""
_BREAKS_AT_ENDS = re.compile(r"\A(?:<br>|\s)+|(?<!<br>)(?<!\s)(?><br>|\s)++\Z")


class _Open(NamedTuple):
    """A pair that has begun."""

    name: str
    start: str
    """Its markup, to begin it again after a picture."""
    end: str = ""
    address: str | None = None
    """For a link."""
    first_part: int = 0


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


class InlineReader:
    """Gives a list of texts, pictures and page breaks. HTML may make a text a heading."""

    def __init__(self, manuscript: Manuscript, line: int, last_line: int, what: str) -> None:
        self._manuscript = manuscript
        self._what = what
        self._first_line = self._line = line
        self._last_line = last_line
        self._found: list[Data] = []
        self._parts: list[str] = []
        self._open: list[_Open] = []
        self._heading_level = 0
        self._unprinted = ""
        """The tag that the reader is inside, if nothing of it is printed."""
        self._follows_picture = False
        self._last_picture: Location | None = None

    def read(self, tokens: Sequence[Token]) -> list[Data]:
        for index, token in enumerate(tokens):
            if token.type == "html_inline":
                self._html(token.content)
                self._line += token.content.count("\n")
            elif token.type in ("softbreak", "hardbreak"):
                self._line += 1
                if not self._unprinted:
                    self._parts.append("<br>" if token.type == "hardbreak" else _space_at(tokens, index))
            elif not self._unprinted:
                self._token(token)
            self._follows_picture &= token.type == "image"
        self._end_text()
        return self._with_icons_in_line()

    def _token(self, token: Token) -> None:
        if label := token.meta.get("label"):
            self._manuscript.used_definitions.add(label)
        match token.type:
            case "text":
                self._text(token.content)
            case "text_special":  # an escape or an entity
                self._parts.append(raw(token.content))
            case "code_inline":
                self._parts.append(f"<b>{raw(token.content)}</b>")
            case "link_open":
                self._begin(_Open("a", "", address=str(token.attrs["href"])))
            case "link_close":
                self._end("a")
            case "image":
                self._image(token)
            case "footnote_ref":
                numbers = self._manuscript.footnotes
                after_another = self._parts and self._parts[-1][-1:] in superscript(1234567890)
                number = numbers.setdefault(token.meta["label"], len(numbers) + 1)
                self._parts.append(f"{' ' if after_another and self._parts[-1] else ''}{superscript(number)}")
            case _ if token.type == KIT_MARKUP:
                self._parts.append(token.content)
            case _ if token.nesting > 0:
                self._begin(_Open(token.tag, f"<{_EMPHASIS[token.tag]}>", f"</{_EMPHASIS[token.tag]}>"))
            case _:
                self._end(token.tag)

    def _text(self, text: str) -> None:
        if self._follows_picture and (options := pictures.OPTIONS.match(text)):
            typed, at = pictures.typed_options(options[1]), self._at(options[0])
            self._found[-1] = pictures.with_options(self._found[-1], typed, at, self._manuscript)
            text = text[options.end() :]
        for address in _ADDRESS_WITH_SPACE.findall(text):
            self._manuscript.problems.append(_spaced_address(address, self._at(address)))
        if text:
            self._parts.append(_WOULD_BE_MARKUP.sub(lambda signs: raw(signs[0]), re.sub("[ \t]+", " ", text)))

    def _image(self, token: Token) -> None:
        reader = InlineReader(self._manuscript, self._line, self._last_line, "this caption")
        described = [each["text"] for each in reader.read(token.children or ()) if each["kind"] == "paragraph"]
        title = str(token.attrs.get("title", ""))
        self._follows_picture = self._picture(str(token.attrs["src"]), title or " ".join(described))

    def _picture(self, address: str, caption: str) -> bool:
        at = self._last_picture = self._at(address)
        caption = self._manuscript.spanned(caption, "this caption", (at.line or 1) - 1)
        picture = pictures.picture_for(address.strip(), caption, at, self._manuscript)
        if picture:
            self._end_text()
            self._found.append(picture)
        else:
            self._parts.append(caption)
        return picture is not None

    def _html(self, typed: str) -> None:
        tag = html_tags.read_tag(typed)
        name = tag.name
        self._manuscript.anchors += filter(None, (tag.attributes.get("id"), tag.attributes.get("name")))
        if self._unprinted:
            self._unprinted = "" if tag.closes and name == self._unprinted else self._unprinted
        elif html_tags.is_page_break(typed):
            self._end_text()
            self._found.append({"kind": "page-break"})
        elif not name or name in html_tags.UNSEEN:
            return
        elif name == "br":
            self._parts.append("<br>")
        elif name == "img":
            self._html_picture(tag, typed)
        elif name in (*html_tags.HEADINGS, *html_tags.PARAGRAPHS):
            self._end_text()
            self._heading_level = int(name[1]) if name in html_tags.HEADINGS and not tag.closes else 0
        elif tag.closes and any(each.name == name for each in self._open):
            self._end(name)
        elif not tag.closes and (pair := _pair_for(tag)):
            self._begin(pair)
        elif name not in (*html_tags.AS_MARKUP, "a"):
            self._other_tag(tag, typed)

    def _html_picture(self, tag: Tag, typed: str) -> None:
        attributes = tag.attributes
        if self._picture(attributes.get("src", ""), attributes.get("title") or attributes.get("alt", "")):
            sizes = {name: attributes[name] for name in ("width", "height") if attributes.get(name, "auto") != "auto"}
            self._found[-1] = pictures.with_options(self._found[-1], sizes, self._at(typed), self._manuscript)

    def _other_tag(self, tag: Tag, typed: str) -> None:
        name = tag.name
        if name in html_tags.UNPRINTED and not tag.closes:
            self._unprinted = name
            self._warn_of_tag(name, "so it is left out with all that it holds")
        elif name in (*html_tags.OTHER_PARAGRAPHS, *html_tags.OTHERS):
            self._warn_of_tag(name, "so its words are printed as plain text")
            if name in html_tags.OTHER_PARAGRAPHS:
                self._end_text()
            elif name in ("td", "th") and tag.closes:
                self._parts.append("\u2003")
        else:
            self._parts.append(raw(typed))

    def _warn_of_tag(self, name: str, outcome: str) -> None:
        """Once for each kind in a file. A table's or a list's inner tags count as that."""
        kind = {"tr": "table", "td": "table", "th": "table", "li": "ul", "ol": "ul"}.get(name, name)
        if kind not in self._manuscript.reported_tags:
            self._manuscript.reported_tags.add(kind)
            message = f"kitgen cannot draw the HTML <{name}>, {outcome}"
            hint = f"write it in Markdown, or \\<{name}> to print the tag itself"
            self._manuscript.problems.append(warning("not-printed", message, self._at(f"<{name}"), hint))

    def _begin(self, pair: _Open) -> None:
        if len(self._open) == NESTING:
            message = f"this is past the limit of {NESTING} tags and stars inside one another"
            raise refusal("limit", message, self._at(""), "close each tag that you open")
        self._parts.append(pair.start)
        self._open.append(pair._replace(first_part=len(self._parts)))

    def _end(self, name: str) -> None:
        pair = next((each for each in reversed(self._open) if each.name == name), None)
        if pair is None:
            return
        self._open.remove(pair)
        inside = "".join(self._parts[pair.first_part :])
        if pair.address is not None:
            inside = self._link(inside, pair.address)
        elif name in ("sup", "sub") and re.fullmatch("[0-9+-]+", inside):
            inside = inside.translate(_SUPERSCRIPTS if name == "sup" else _SUBSCRIPTS)
        elif name in ("sup", "sub"):
            self._warn_of_tag(name, "but for figures, so its words are printed as plain text")
        self._parts[pair.first_part :] = [inside, pair.end]

    def _link(self, text: str, address: str) -> str:
        """Paper cannot be clicked, so a link says where it leads."""
        manuscript, words = self._manuscript, self._manuscript.words
        if not address.startswith("#"):
            shown = raw(_without_scheme(address))
            if not text.strip():
                message = f"a link with no words, to {quoted(address)}, is left out"
                hint = "type its address, if readers need that"
                manuscript.problems.append(note("not-printed", message, self._at(address), hint))
                return text
            is_spelled_out = _without_scheme(address) in _without_scheme(words_of(text)) or not address
            return text if is_spelled_out else fill(words["link"], text=text, address=shown)
        target, known = target_named(address), manuscript.known_targets
        if known is None or not text.strip() or target in ("", "top") or known.get(target) == "":
            return text
        if target in known:
            return fill(words["link_to_page"], text=text, page=f'<page of="{known[target]}">')
        message = f"no heading is called {quoted(address)}, so this link is printed with no page number"
        hint = did_you_mean(address, [f"#{name}" for name in sorted(known)])
        manuscript.problems.append(warning("broken-link", message, self._at(address), hint))
        return text

    def _end_text(self) -> None:
        """Pairs that are open end here, and begin again in the next text."""
        text = "".join([*self._parts, *(each.end for each in reversed(self._open))])
        if words_of(text).strip():
            text = re.sub(r"(\A|<br>)\s*- ", rf"\1{raw('-')} ", text)  # or it would begin a list
            spanned = self._manuscript.spanned(text, self._what, self._first_line, min(self._line, self._last_line))
            kind = "heading" if self._heading_level else "paragraph"
            self._found.append({"kind": kind, "text": spanned, "level": self._heading_level})
        self._parts = [each.start for each in self._open]
        self._open = [each._replace(first_part=len(self._parts)) for each in self._open]
        self._first_line = min(self._line, self._last_line)

    def _with_icons_in_line(self) -> list[Data]:
        """Among words, a picture from `icons/` is that icon. Texts lose the space at their ends."""
        has_words = any("text" in each for each in self._found)
        joined: list[Data] = []
        runs_on = False
        for each in self._found:
            icon = pictures.icon_for(each) if has_words else None
            if icon:
                text = self._manuscript.spanned(icon_token(icon, None), self._what, self._first_line)
                each = {"kind": "paragraph", "text": text, "level": 0}
            if (icon or runs_on) and "text" in each and joined and "text" in joined[-1]:
                joined[-1]["text"] = made_from(joined[-1]["text"] + each["text"], joined[-1]["text"])
            else:
                joined.append(each)
            runs_on = bool(icon)
        for each in joined:
            if "text" in each:
                each["text"] = made_from(_BREAKS_AT_ENDS.sub("", each["text"]), each["text"])
        return joined

    def _at(self, typed: str) -> Location:
        return self._manuscript.at(min(self._line, self._last_line), typed, self._last_line, self._last_picture)


def _spaced_address(address: str, at: Location) -> Problem:
    message = f"the address {quoted(address)} has a space, so it is printed as typed, with its brackets"
    if address.lower().startswith(("piece:", "#")):
        hint = f"write ({'-'.join(address.lower().split())})"
    else:
        hint = f"write (<{address.strip()}>)"
    return warning("not-printed", message, at, hint)


def _pair_for(tag: Tag) -> _Open | None:
    color = tag.attributes.get("color") or "".join(
        re.findall(r"^\s*color:([^;]+);?\s*$", tag.attributes.get("style", ""))
    )
    if tag.name in html_tags.AS_MARKUP:
        return _Open(tag.name, f"<{html_tags.AS_MARKUP[tag.name]}>", f"</{html_tags.AS_MARKUP[tag.name]}>")
    if tag.name in ("span", "font") and color:
        return _Open(tag.name, f'<span color="{color.strip()}">', "</span>")
    if tag.name == "a":
        return _Open("a", "", address=tag.attributes.get("href"))
    return _Open(tag.name, "") if tag.name in ("sup", "sub") else None


def _space_at(tokens: Sequence[Token], index: int) -> str:
    """For the end of a typed line. Chinese and Japanese have no spaces between their words."""
    around = [token.content for token in tokens[max(0, index - 1) : index + 2]]
    ends = around[0][-1:] + around[-1][:1]
    is_wide = [unicodedata.east_asian_width(each) in "WF" and unicodedata.category(each) != "So" for each in ends]
    return "" if is_wide == [True, True] and not re.search("[\uac00-\ud7a3]", ends) else " "


def _without_scheme(address: str) -> str:
    return re.sub(r"^(?:https?://|mailto:)", "", address).removesuffix("/")
