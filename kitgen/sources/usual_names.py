"""What designers usually call a card's columns. It tells a header from a title, and guides the automatic layout."""

import re
import unicodedata
from collections.abc import Iterable

USUAL_NAMES = {
    "name": "name title cardname cardtitle card heading nom titre nombre titulo nome titolo titel naam nazwa nazev "
    "название имя 名前 名称 タイトル カード名",
    "text": "text body description rules rulestext cardtext ruletext effect effects ability abilities desc texte "
    "effet texto descripcion descricao efecto testo descrizione beschreibung effekt tekst opis popis "
    "текст описание 説明 効果 テキスト 描述",
    "type": "type cardtype kind category class faction suit group typ tipo categorie categoria kategorie rodzaj "
    "тип 種類 タイプ 类型",
    "image": "image img picture art artwork illustration photo portrait avatar imagefile imagepath pic bild imagen "
    "imagem immagine afbeelding obraz изображение 画像",
    "icon": "icon symbol gameicon icone icono ikona",
    "color": "color colour farbe couleur colore kolor cor цвет",
    "flavor": "flavor flavour flavortext flavourtext quote lore story",
    "back": "back backtext backside cardback backimage reverse ruckseite verso dos reverso retro achterkant 裏 裏面",
}
"""For each part of a card, its names as `folded` gives them, likeliest first."""

COPIES_NAMES = ("copies", "qty", "quantity", "count")
CARDS_WORDS = "cards karten cartes cartas carte kaarten karty карты карточки カード 卡牌"
_NOT_QUITE_TYPES = ("class", "faction", "suit", "group")
"""They serve as the type of cards that have no other."""
_OTHERS = "id cost value points power attack defense health rarity notes"
_ALL = frozenset(" ".join([*USUAL_NAMES.values(), *COPIES_NAMES, _OTHERS]).split())
_NOT_A_LETTER = re.compile(r"[\W_]+")
_BETWEEN_WORDS = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]+")


def header_key(header: str) -> str:
    """A header without its letter case, accents, spaces and signs."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFD", header.casefold()))
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFC", plain))


def header_words(header: str) -> list[str]:
    """The keys of its words: `numCards` and `num_cards` both give num and cards."""
    return [header_key(word) for word in _BETWEEN_WORDS.split(unicodedata.normalize("NFC", header)) if word]


def is_usual(header: str) -> bool:
    return len(header) < 30 and header_key(header) in _ALL


def group_column(headers: Iterable[str]) -> str:
    """The column that gets the name of each card's group or heading: `type`, unless the cards have one already."""
    taken = {header_key(header) for header in headers}
    if taken.intersection(USUAL_NAMES["type"].split()).issubset(_NOT_QUITE_TYPES):
        return "type"
    if "group" not in taken:
        return "group"
    number = 2
    while f"group{number}" in taken:
        number += 1
    return f"group {number}"
