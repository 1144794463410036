"""Checks that each roll can be passed, and often enough to be worth trying."""

from collections.abc import Iterator
from fractions import Fraction

from kitgen.games.crisis.checks.setup import seating_known
from kitgen.games.crisis.game import CrisisGame, titled
from kitgen.games.crisis.items import Crisis
from kitgen.games.crisis.odds import resolve_chance, stage_chance
from kitgen.games.crisis.seating import seat
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.model.percent import percent

UNLIKELY = Fraction(1, 4)
EXTRA_RESOURCES = 3


def crises(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    if not (seating_known(game, known) and known.none_in("dice", "difficulties", "resources")):
        return
    settings = game.settings
    seating = seat(game)
    best_skill = {each.table.id: max((role.skill for role in each.roles), default=0) for each in seating.tables}
    resources = settings.resources.start + settings.resources.locked
    if known.none_in("crises", "events", "milestones"):
        resources = min(resources, settings.resources.start + sum(count for _, _, count in game.unlocks()))
    maximums = {each.table.id: each.maximum for each in seating.tables}
    added = {effect.add_crisis for _, _, effect in game.effects()}
    for index, crisis in enumerate(game.crises):
        home = game.map_at.get(crisis.location)
        if not (home and home.tables and all(best_skill.get(table) for table in home.tables)):
            continue  # a map or a table that is wrong in itself has been reported as such
        skill = max(best_skill[table] for table in home.tables)
        roles = [role for each in seating.tables if each.table.id in home.tables for role in each.roles]
        dice = max(role.skill + role.specialty_dice(crisis) for role in roles)
        comes_later = not crisis.starting or (crisis.min_players is not None and crisis.id in added)
        if not comes_later and settings.tn(crisis.stage_tn) > skill:
            # All that it will ever have is placed in the Free Stage Round.
            free = settings.resources.start
            if len(set(home.tables)) == 1 and crisis.starts_with(seating.players):
                free = min(free, maximums[home.tables[0]])
            if findings := list(_free_stage_too_small(game, index, crisis, skill, dice, free)):
                yield from findings
                continue
        yield from _staging(game, index, crisis, skill, comes_later=comes_later)
        yield from _resolving(game, index, crisis, dice, resources, with_specialty=dice > skill)


def _free_stage_too_small(
    game: CrisisGame, index: int, crisis: Crisis, skill: int, dice: int, free: int
) -> Iterator[Finding]:
    needed = crisis.minimum + max(0, game.settings.tn(crisis.resolve_tn) - dice)
    if needed > free:
        message = f"{titled(crisis)} cannot be resolved: it needs {needed} resources, the Free Stage Round can give it "
        message += f"{free}, and nobody can stage more at TN {game.settings.tn(crisis.stage_tn)}"
        hint = f"lower stage_tn to {skill} or less"
        yield Finding("error", "cannot-resolve", ("crises", index, "stage_tn"), message, hint)


def _staging(game: CrisisGame, index: int, crisis: Crisis, skill: int, *, comes_later: bool) -> Iterator[Finding]:
    path, tn = ("crises", index, "stage_tn"), game.settings.tn(crisis.stage_tn)
    # A starting crisis gets its first resources with no roll.
    if comes_later and tn > skill:
        message = f"{titled(crisis)} cannot be staged: stage_tn is {tn}, and the best Skill that reaches it is {skill}"
        hint = f"staging gets no bonus dice: lower stage_tn to {skill} or less"
        yield Finding("error", "cannot-stage", path, message, hint)
    elif (odds := stage_chance(game.settings, crisis, skill)) < UNLIKELY:
        message = f"{titled(crisis)}: the best Skill that reaches it, {skill}, {_seldom(odds, 'stages', tn)}"
        yield Finding("warning", "unlikely-stage", path, message, "lower stage_tn, or raise a role's skill")


def _resolving(
    game: CrisisGame, index: int, crisis: Crisis, dice: int, resources: int, *, with_specialty: bool
) -> Iterator[Finding]:
    """`dice` is the most that any role in reach brings to the roll."""
    skill = "Skill and specialty" if with_specialty else "Skill"
    path, tn = ("crises", index, "resolve_tn"), game.settings.tn(crisis.resolve_tn)
    extra = resources - crisis.minimum
    if extra < 0:
        message = f"{titled(crisis)} cannot be resolved: its minimum is {crisis.minimum}, and the room can have only "
        message += f"{resources} resources"
        yield Finding("error", "cannot-resolve", ("crises", index, "minimum"), message, "lower its minimum")
    elif dice + extra < tn:
        message = f"{titled(crisis)} cannot be resolved: resolve_tn is {tn}, but {skill} {dice} with all {resources} "
        message += f"resources rolls only {dice + extra} dice"
        yield Finding("error", "cannot-resolve", path, message, "lower resolve_tn or minimum")
    elif (odds := resolve_chance(game.settings, crisis, dice, min(extra, EXTRA_RESOURCES))) < UNLIKELY:
        message = f"{titled(crisis)}: the best {skill} that reaches it, {dice}, with {min(extra, EXTRA_RESOURCES)} "
        message += f"extra resources, {_seldom(odds, 'resolves', tn)}"
        yield Finding("warning", "unlikely-resolve", path, message, "lower resolve_tn, or raise a role's skill")


def _seldom(odds: Fraction, does: str, tn: int) -> str:
    if not odds:
        return f"never {does}: it has too few dice for TN {tn}"
    return f"{does} at TN {tn} only {percent(odds)} of the time, less than one time in four"


def recovery(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    if not (seating_known(game, known) and known.none_in("difficulties")):
        return
    skill = max((role.skill for seated in seat(game).tables for role in seated.roles), default=0)
    if 0 < skill < (tn := game.settings.tn(game.settings.recover_tn)):
        message = f"nobody can Recover Resources: recover_tn is {tn}, and the best Skill is {skill}"
        yield Finding("warning", "cannot-recover", ("crisis_game", "recover_tn"), message, "lower recover_tn")
