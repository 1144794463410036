"""A whole game in one module: a treasure hunt, in which teams follow clues and roll a die to search."""

from dataclasses import dataclass
from fractions import Fraction

from kitgen.games.deck_type import DeckType, IdGroup, Reference, item_data
from kitgen.games.envelopes import worded_envelopes
from kitgen.games.findings import Finding
from kitgen.games.model import ListItem
from kitgen.games.protocol import Components, Game, Odds, OddsTable, Supply
from kitgen.games.supplies import pencils
from kitgen.model.wording import fill
from kitgen.schema.kinds import ID, WholeNumber
from kitgen.schema.models import Model, optional


@dataclass(frozen=True, kw_only=True)
class HuntSettings(Model):
    teams: int = optional(WholeNumber(1, 9), "How many teams hunt.", 2)


@dataclass(frozen=True, kw_only=True)
class Clue(ListItem):
    leads_to: str = optional(ID, "The id of the next clue.", "")


CLUES = DeckType(
    "clues",
    layout="clue",
    envelope="referee",
    noun="clue",
    fields=Clue.group(),
    required=True,
    references=(Reference(("leads_to",), IdGroup("clue", ("clues",))),),
)
SCORECARDS = DeckType("scorecards", layout="scorecard", envelope="referee", stock="paper")
WORDS = {
    "decks": {"names": {"clues": "Clue Cards"}},
    "envelopes": {"referee": {"name": "Referee", "code": "A", "icon": "flag", "about": "Hide these first."}},
    "hunt": {"scorecard": "Find all {n}", "whistle": "Whistle"},
}


class Hunt(Game):
    settings = HuntSettings.group()
    deck_types = (CLUES, SCORECARDS)
    words = WORDS

    def assemble(self, settings, lists):
        return settings, lists["clues"]

    def check(self, content, known):
        for index, clue in enumerate(content[1]):
            if clue.leads_to == clue.id:
                yield Finding("error", "dead-end", ("clues", index, "leads_to"), f"{clue.name} leads to itself")

    def rules(self, content, theme, words):
        return {"teams": content[0].teams}

    def components(self, content, kit):
        settings, clues = content
        names = {clue.id: clue.name for clue in clues}
        pieces = []
        for clue, source in kit.items(CLUES):
            data = {**item_data(clue), "next": names.get(clue.leads_to, "")}
            pieces.append(CLUES.piece(clue.id, clue.name, data, clue.copies, source=source))
        name = fill(kit.words["hunt"]["scorecard"], n=len(clues))
        pieces.append(SCORECARDS.piece("team", name, {"name": name}, settings.teams))
        supplies = [Supply("whistle", kit.words["hunt"]["whistle"], 1), pencils(settings.teams, kit.words)]
        return Components(pieces, [worded_envelopes(kit.words)["referee"]], supplies)

    def odds(self, content, rules):
        found = Fraction(1, 3)
        return Odds({"search": found}, [OddsTable("Searching", ("Roll", "Chance"), [("5 or 6", found)])])


GAME = Hunt()
