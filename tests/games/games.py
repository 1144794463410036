"""Small games for tests, and games on scripted dice."""

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis, Event, Milestone, Role
from kitgen.games.crisis.maps import Map
from kitgen.games.crisis.play.board import Action, allowances
from kitgen.games.crisis.play.match import Match
from kitgen.games.crisis.play.scenario import prepare
from kitgen.games.crisis.settings import CrisisSettings

CRISIS = {"type": "fire", "minimum": 1, "stage_tn": 1, "resolve_tn": 1, "outcome": "Out.", "consequence": "Worse."}
PLACES = {"home": ("a", "b", "c"), "away": ("d", "e"), "both": ("f", "g")}


def game(*, roles=({},), crises=({},), events=(), milestones=(), tables=1, **settings):
    """One table on the map "home"; with two, also "away" for the second and "both" for both.

    Items are numbered from r0, c0, e0 and m0. Crises start, at a, b, c and so on, unless they say otherwise.
    """

    def items(model, letter, entries, defaults):
        return tuple(
            model.group().parse({"id": f"{letter}{n}", "name": f"{letter}{n}", **defaults(n), **entry})
            for n, entry in enumerate(entries)
        )

    ids = ["t0", "t1"][:tables]
    reach = {"home": ["t0"], "away": ["t1"], "both": ids} if tables > 1 else {"home": ids}
    maps = [
        {"id": name, "tables": who, "locations": [{"id": place, "name": place} for place in PLACES[name]]}
        for name, who in reach.items()
    ]
    settings = {"tables": [{"id": id, "name": id} for id in ids], "resources": {"start": 10, "locked": 0}, **settings}
    return CrisisGame(
        CrisisSettings.group().parse(settings),
        roles=items(Role, "r", roles, lambda n: {"skill": 3, "resource": 3}),
        crises=items(Crisis, "c", crises, lambda n: {**CRISIS, "starting": True, "location": "abcdefg"[n % 7]}),
        maps=items(Map, "map", maps, lambda n: {}),
        events=items(Event, "e", events, lambda n: {}),
        milestones=items(Milestone, "m", milestones, lambda n: {}),
    )


class Scripted:
    """A game in its first round, with each allowance on its first crisis and the event deck in file order."""

    def __init__(self, **parts):
        self.scenario = prepare(game(**parts))
        self.faces = []
        self.match = Match(self.scenario, self._roll, self.scenario.game.events)
        self.board = self.match.board
        self.match.free_stage([{each.crises[0]: each.resources} for each in allowances(self.scenario)])
        self.match.begin_round()

    def _roll(self, dice):
        assert dice == len(self.faces)
        return self.faces

    def act(self, kind, faces="", crisis=None, committed=0, table=0):
        """The next player acts, and must roll exactly these dice."""
        self.faces = [int(face) for face in faces]
        played = self.scenario.crises.get(crisis)
        self.match.act(table, Action(kind, self.board.waiting[table][0], played, committed))

    def next_round(self):
        self.match.end_round()
        if not self.board.ending:
            self.match.begin_round()

    @property
    def staged(self):
        return {played.card.id: count for played, count in self.board.staged.items()}

    @property
    def piles(self):
        """Ready at the first table, Spent and Stressed Out."""
        return self.board.ready[0], self.board.spent, self.board.stressed
