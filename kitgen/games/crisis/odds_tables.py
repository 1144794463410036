"""The exact odds of every roll in a crisis game, with the printed names."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis
from kitgen.games.crisis.odds import chance, resolve_chance, resources_for, stage_chance
from kitgen.games.crisis.seating import table_roles
from kitgen.games.protocol import Odds, OddsTable
from kitgen.games.wording import Data

EXTRAS = (0, 1, 2, 3, 4)
"""Resources above the minimum for which a Resolve's chance is given."""
_HEADER = ("Crisis", "Skill", "Stage", "Compl.", "Resolve", *(f"+{extra}" for extra in EXTRAS[1:]), "Even", "3 in 4")
_NOTE = """\
Stage is the chance to stage at least one resource, and Compl. the same under a complication.
Resolve is the chance at the minimum, then with 1 to 4 resources more.
Even and 3 in 4 are the resources that a crisis needs in all, for those chances to resolve it."""


def game_odds(game: CrisisGame, rules: Data) -> Odds:
    roles_at = table_roles(game)
    crises = []
    for crisis in game.crises:
        skills_in_reach = {role.skill for table in game.map_at[crisis.location].tables for role in roles_at[table]}
        crises.append(_crisis_odds(game, crisis, sorted(skills_in_reach)))
    skills = sorted({role.skill for role in game.roles})
    actions = list(_action_odds(game, rules, skills))

    rows_by_map: dict[str, list[tuple[object, ...]]] = {}
    for odds in crises:
        rows_by_map.setdefault(odds["map"], []).extend(_crisis_rows(odds))
    tables = [OddsTable(name, _HEADER, rows) for name, rows in rows_by_map.items()]
    tables[-1] = tables[-1]._replace(note=_NOTE)
    header = ("Action", "TN", *(f"Skill {skill}" for skill in skills))
    tables.append(OddsTable("Other rolls", header, [_action_row(action) for action in actions]))
    return Odds({"crises": crises, "actions": actions}, tables)


def _crisis_odds(game: CrisisGame, crisis: Crisis, skills: list[int]) -> Data:
    settings = game.settings
    return {
        "id": crisis.id,
        "name": crisis.name,
        "map": game.map_at[crisis.location].name,
        "minimum": crisis.minimum,
        "stage_tn": settings.tn(crisis.stage_tn),
        "resolve_tn": settings.tn(crisis.resolve_tn),
        "skills": [
            {
                "skill": skill,
                "stage": stage_chance(settings, crisis, skill),
                "stage_complicated": stage_chance(settings, crisis, skill, complicated=True),
                "resolve": [resolve_chance(settings, crisis, skill, extra) for extra in EXTRAS],
                "even": resources_for(settings, crisis, skill, Fraction(1, 2)),
                "three_in_four": resources_for(settings, crisis, skill, Fraction(3, 4)),
            }
            for skill in skills
        ],
    }


def _action_odds(game: CrisisGame, rules: Data, skills: list[int]) -> Iterator[Data]:
    """The rolls that belong to no crisis."""
    rolls = [("recover", None, rules["recover_tn"])]
    rolls += [("communicate", mode["name"], mode["tn"]) for mode in rules["communication"]]
    for action, mode, tn in rolls:
        chances = [{"skill": skill, "chance": chance(skill, tn, game.settings.dice)} for skill in skills]
        yield {"action": action, "mode": mode, "tn": tn, "skills": chances}


def _crisis_rows(odds: Data) -> Iterator[tuple[object, ...]]:
    """A row for each Skill. The crisis's name and figures run down the first column."""
    figures = f"  minimum {odds['minimum']}, TN {odds['stage_tn']} and {odds['resolve_tn']}"
    rows = []
    for each in odds["skills"]:
        chances = (each["stage"], each["stage_complicated"], *each["resolve"])
        rows.append((each["skill"], *chances, each["even"] or "-", each["three_in_four"] or "-"))
    blank = ("",) * (len(_HEADER) - 1)
    for label, row in zip_longest((odds["name"], figures), rows):
        yield label or "", *(row or blank)


def _action_row(action: Data) -> tuple[object, ...]:
    name = f"Communicate: {action['mode']}" if action["mode"] else "Recover Resources"
    return name, action["tn"], *(each["chance"] for each in action["skills"])
