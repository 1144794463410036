"""Tells by their headers which columns of a sign-up sheet hold the attendee's own name."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

Part = Literal["badge", "whole", "person", "first", "last", "loose"]
"""`person` is a header such as "Attendee", and `loose` any other that has the word "name" in it."""


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FILLERS = _set_of(
    "your you what whats is s please enter type write the of required optional q question answer dein deine ihr "
    "ihre wie ist votre ton tu su seu"
)
_PEOPLE = _set_of(
    "attendee attendees participant participants player players guest guests registrant student member person "
    "people volunteer who teilnehmer teilnehmerin participante"
)
_PHRASES: dict[Part, str] = {
    "whole": "name, names, full name, fullname, display name, first and last name, first last name, name first last, "
    "name first and last, first name and last name, first name last name, name and surname, vor und nachname, "
    "vollstandiger name, nom, nom complet, nom et prenom, prenom et nom, prenom nom, nombre, nombre completo, "
    "nombre y apellidos, nombre y apellido, nome, nome completo, nome e cognome, naam, namn, navn, imie i nazwisko, "
    "имя, фио, 名前, 氏名, お名前, 姓名",
    "first": "first, first name, firstname, fname, name first, given name, given names, forename, vorname, prenom, "
    "voornaam, fornamn, imie",
    "last": "last, last name, lastname, lname, name last, family name, surname, nachname, familienname, "
    "nom de famille, apellido, apellidos, cognome, sobrenome, achternaam, efternamn, nazwisko, фамилия",
}
_PART_OF = {phrase: part for part, phrases in _PHRASES.items() for phrase in phrases.split(", ")}
_BADGE = _set_of("badge tag tent nametag")
_ASKING_FOR_A_BADGE_NAME = _set_of(
    "name full first preferred display for on in as it to be how do would should will we like want wish put print "
    "printed appear appears shown card table event conference if different"
)
"""With any other word, a header that speaks of a badge asks for something else, such as the company to put on it."""
_COMING = _set_of("rsvp attending coming attend")
_STATUS_OF_COMING = _set_of("status attendance registration booking order ticket response invitation") | _PEOPLE
_OTHERS = _set_of(
    "company organization organisation employer business school user team group table room event session file "
    "emergency contact parent guardian buyer purchaser billing ticket character role host email mail street account "
    "middle friend partner plus"
)
"""A header with one of these is about the name of someone or something else."""


class NameColumns(NamedTuple):
    """Each is a list of columns, of which a row's first filled one counts."""

    badge: list[str]
    whole: list[str]
    first: list[str]
    last: list[str]

    @property
    def all(self) -> list[str]:
        return [*self.badge, *self.first, *self.whole, *self.last]


def words_of(header: str) -> list[str]:
    """In small letters, without accents, figures or signs."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", header) if not "\u0300" <= each <= "\u036f")
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", letters).casefold().replace("e-mail", "email"))


def part_of_name(header: str) -> Part | None:
    all_words = words_of(header[:200])
    words = [word for word in all_words if word not in _FILLERS]
    about_a_name = [word for word in words if word not in _PEOPLE]
    if words and not about_a_name:
        return "person"
    if part := _PART_OF.get(" ".join(about_a_name)):
        return part
    if not {"name", "nametag"} & set(words):
        return None
    if _BADGE & set(words):
        return "badge" if set(about_a_name) <= _BADGE | _ASKING_FOR_A_BADGE_NAME else None
    is_name_of_a_thing = "name of" in " ".join(all_words) and not _PEOPLE & set(words)
    return None if is_name_of_a_thing or _OTHERS & set(words) else "loose"


def is_about_others(cell: str) -> bool:
    """Whether it is a header such as "Company" or "Team name", and so nobody's name."""
    words = set(words_of(cell[:200]))
    return bool(words & _OTHERS) and words <= _OTHERS | {"name"}


def is_about_coming(header: str) -> bool:
    """Whether a "No" under this header means that the person stays away."""
    words = set(words_of(header[:200])) - _FILLERS
    if words & _COMING:
        return len(words) <= 4
    return "status" in words and words <= _STATUS_OF_COMING


def name_columns(headers: Mapping[str, str]) -> NameColumns:
    """`headers` has the text above each column. A vague header counts only where there is no plain one."""
    columns: dict[Part | None, list[str]] = {}
    for column, header in headers.items():
        columns.setdefault(part_of_name(header), []).append(column)
    badge, first, last = (columns.get(part, []) for part in ("badge", "first", "last"))
    whole = columns.get("whole", [])
    if not (whole or first or last):
        vague = columns.get("person") or columns.get("loose", [])
        whole = vague if len(vague) == 1 else []
    return NameColumns(badge, whole, first, last)
