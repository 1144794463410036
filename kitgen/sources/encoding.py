"""A file's bytes to text. An encoding is guessed only where the result reads as text; otherwise the user is asked."""

import codecs
import re
from pathlib import Path

from kitgen.model.limits import DATA_FILE_BYTES
from kitgen.model.problems import KitError, Location, Problem, note, quoted, refusal, warning
from kitgen.sources.files import display_path, read_bytes

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7")
_LATIN = ("cp850", "mac-roman", "cp1250", "cp852")
_OTHER_SCRIPTS = ("cp1251", "koi8-r", "cp866", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp950", "cp949")
_HINT = 'save it as UTF-8, or name its encoding with --encoding (in a kit, "encoding:" in its deck)'

_LETTER = r"[^\W\d_ªº¹²³¼½¾ƒˆµ]"
# What text in another encoding looks like when it is read as Windows-1252.
_GARBLED = re.compile(
    "|".join(
        [
            "[\ufffd\x80-\x9fƒˆ˜¤¦¨¯¸]",
            rf"{_LETTER}[‚„]",
            rf"[†‡‰¢£¥¬±¹³¾¶§÷]{_LETTER}{{2}}|‚{_LETTER}++(?![^\n]{{0,200}}[‘’])",
            rf"{_LETTER}[†‡‰‹›“”•™¡¢£¥©«¬®°±²³µ¶¹»¼½¾¿÷]{_LETTER}",
            rf"{_LETTER}[£¥¹¡¿]",
            "[a-zß-öø-ÿ][À-ÖØ-ÞŠŒŽŸ]",
            "[À-ÖØ-öø-ÿ]{4}",
            r"\b[À-ÖØ-öø-ÿ]{3}\b",
            "[øìèù][a-zà-ÿ]{0,12}[šžý]|[šžý][a-zà-ÿ]{0,12}[øìèù]",
        ]
    )
)
_READ_TWICE = re.compile("Ã[\xa0-\xbf]|â€[™œ“”˜¦\x9d]|\ufffd")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_BEYOND_ASCII = re.compile("[^\x00-\x7f]")
_WORD_EDGE = re.compile(r"[ \t\r\n,;\"|]")
_SAMPLE = 200_000


def read_text(path: Path, encoding: str | None = None) -> tuple[str, list[Problem]]:
    """The file's text, every line ending in a plain line feed. Raises KitError if its encoding is in doubt."""
    return decode(read_bytes(path, DATA_FILE_BYTES), display_path(path), encoding)


def decode(raw: bytes, file: str, encoding: str | None = None) -> tuple[str, list[Problem]]:
    named = _codec(encoding, file) if encoding else None
    problems: list[Problem] = []
    if certain := _certain_codec(raw):
        text = _decode_strictly(raw, certain, file)
    elif b"\0" in raw:
        text = raw[: raw.index(0) + 1].decode("utf-8", "replace")
    elif named:
        text = _decode_strictly(raw, named, file)
    else:
        try:
            text = raw.decode()
        except UnicodeDecodeError as failure:
            text = _decode_as_western(raw, failure.start, file, problems)
    if "\0" in text:
        at = place_of(text, text.index("\0"), file)
        hint = "save it from your spreadsheet as CSV (UTF-8) or XLSX; if it is text, check its encoding"
        raise refusal("encoding", "this is not a text file: it has a zero byte here", at, hint)
    text = _plain_lines(text).lstrip("\ufeff").removesuffix("\x1a")
    if not text.isascii() and (found := _READ_TWICE.search(text)):
        message = f"{quoted(_word_at(text, found.start()))} looks garbled, as if read or saved in the wrong encoding"
        hint = "try it without naming an encoding" if named else "type it again, or save it afresh from the original"
        problems.append(warning("encoding", message, place_of(text, found.start(), file), hint))
    return text, problems


def codec_of(raw: bytes, file: str, encoding: str | None = None) -> str:
    """The one that `decode` reads these bytes in. It keeps a byte order mark as a character."""
    if codec := _certain_codec(raw) or (encoding and _codec(encoding, file)):
        return codec.removesuffix("-sig")
    try:
        raw.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _certain_codec(raw: bytes) -> str | None:
    return next((name for mark, name in _MARKS if raw.startswith(mark)), None) or _unmarked_utf16(raw)


def place_of(text: str, index: int, file: str) -> Location:
    return Location(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _plain_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _codec(name: str, file: str) -> str:
    try:
        codec = codecs.lookup({"ansi": "cp1252", "mac": "mac-roman"}.get(name.strip().lower(), name.strip())).name
        "".encode(codec)  # raises for those that are not about text, such as zlib
    except (LookupError, ValueError):
        codec = "undefined"
    if codec in _NOT_FOR_FILES:
        hint = "try utf-8, utf-16, cp1252, cp850, cp1250, cp1251, mac-roman or shift-jis"
        raise refusal("encoding", f"there is no encoding {quoted(name)}", Location(file), hint)
    # Files said to be Latin-1 nearly always have Windows's quotes and dashes too.
    return "cp1252" if codec == "iso8859-1" else codec


def _unmarked_utf16(raw: bytes) -> str | None:
    """UTF-16 with no mark shows itself by the zero in each comma, digit and line end."""
    even, odd = raw[:4000:2].count(0), raw[1:4000:2].count(0)
    if len(raw) % 2 or max(even, odd) < max(2, 4 * min(even, odd), len(raw[:4000]) // 40):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_strictly(raw: bytes, codec: str, file: str) -> str:
    try:
        return raw.decode(codec)
    except UnicodeError as failure:
        before = _plain_lines(raw[: getattr(failure, "start", 0)].decode(codec, "replace"))
        at = place_of(before, len(before), file)
        raise refusal("encoding", f"the text here is not in the encoding {codec}", at, _HINT) from None


def _decode_as_western(raw: bytes, first: int, file: str, problems: list[Problem]) -> str:
    text = raw.decode("cp1252", "replace")  # one character for each byte, so an index holds for both
    start = max(0, first - 100)
    if garbled := _GARBLED.search(text, start, start + _SAMPLE):
        beyond = _BEYOND_ASCII.search(text, garbled.start())
        first = beyond.start() if beyond else first
    before = _plain_lines(text[:first])
    at, word = place_of(before, len(before), file), quoted(_word_at(text, first))
    if _is_partly_utf8(raw[:_SAMPLE]):
        raise _mixed_encodings(raw, file)
    if garbled:
        message = f"this file's encoding is not UTF-8, and as Windows-1252 it would read {word}"
        raise refusal("encoding", message, at, _HINT + _suggestions(raw, _word_at(raw.decode("latin-1"), first)))
    problems.append(
        note("encoding", f"read in the encoding Windows-1252, as in {word}", at, f"if that is wrong, {_HINT}")
    )
    return text


def _is_partly_utf8(raw: bytes) -> bool:
    """By chance, other encodings form few valid sequences, and those seldom beside plain letters."""
    text = raw.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    good = len(_BEYOND_ASCII.findall(text)) - bad
    return good > 2 * bad or bool(re.search(rb"[A-Za-z](?:%s)[a-z]" % _UTF8_LETTER.pattern, raw))


def _mixed_encodings(raw: bytes, file: str) -> KitError:
    text = _plain_lines(raw.decode("utf-8", "replace"))
    index = text.find("\ufffd")
    message = f"this file is UTF-8, but {quoted(_word_at(text, index))} is in another encoding"
    return refusal("encoding", message, place_of(text, index, file), "type it again, and save the file as UTF-8")


def _suggestions(raw: bytes, bytes_of_word: str) -> str:
    """How the word reads in the likeliest encodings: the user knows at a glance which is right."""
    from charset_normalizer import from_bytes

    sample = raw[:_SAMPLE].rpartition(b"\n")[0] if len(raw) > _SAMPLE else raw
    latin = [name for name in _LATIN if not _GARBLED.search(sample.decode(name, "replace"))]
    others = [match.encoding for match in from_bytes(sample, cp_isolation=list(_OTHER_SCRIPTS))]
    word = bytes_of_word.encode("latin-1")
    in_latin_script = sum(byte < 128 for byte in word) * 2 >= len(word)
    readings: dict[str, str] = {}
    for name in [*latin, *others[:1]] if in_latin_script else [*others[:2], *latin]:
        readings.setdefault(word.decode(name, "ignore"), name.replace("_", "-"))
    return "".join(f"; {name} reads {quoted(reading, 20)}" for reading, name in list(readings.items())[:5])


def _word_at(text: str, index: int) -> str:
    return _WORD_EDGE.split(text[max(0, index - 20) : index])[-1] + _WORD_EDGE.split(text[index : index + 20])[0]
