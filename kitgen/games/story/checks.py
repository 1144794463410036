"""The story game's own checks."""

from collections.abc import Iterator
from math import inf

from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.story.game import Character, StoryGame, means_term, score
from kitgen.games.story.odds import bonuses
from kitgen.games.story.scene_checks import scene_findings
from kitgen.games.story.settings import LEVELS, Level, StorySettings
from kitgen.model.problems import did_you_mean, nearest, quoted
from kitgen.schema.places import ValuePath


def check_game(game: StoryGame, known: KnownMistakes) -> list[Finding]:
    settings = game.settings
    findings: list[Finding] = []
    if known.none_in("levels", "levels_by"):
        findings += _bands(settings.levels, settings.levels_by)
        if not findings:
            findings += _wrong_measure(settings)
        if not findings and known.none_in("dice", "attributes", "skills", "attribute_range", "skill_range"):
            findings += _out_of_reach(game)
    findings += _circles(settings, known)
    findings += scene_findings(settings, known)
    for index, character in enumerate(game.characters):
        path = ("characters", index)
        wrong = [each for key in ("attributes", "skills") for each in _scores(settings, character, path, key, known)]
        findings += wrong
        if not wrong and known.none_in("attributes", "skills", "attribute_range", "skill_range"):
            findings += _budget(settings, character, path)
    return findings


def _bands(levels: tuple[Level, ...], measure: str) -> Iterator[Finding]:
    """Every margin, or every total, must fall in exactly one level's band."""
    if not levels:
        yield Finding("error", "band-gap", ("story_game", "levels"), "there are no levels of success", "add some")
        return
    titles = [f"level {quoted(level.name or level.id)}" for level in levels]
    bands = sorted(
        (-inf if level.min is None else level.min, inf if level.max is None else level.max, index)
        for index, level in enumerate(levels)
    )
    if backwards := [band for band in bands if band[0] > band[1]]:
        for low, high, index in backwards:
            message = f"{titles[index]}: min {low} is above max {high}"
            yield _level_error("band-reversed", index, "min", message, "swap them")
        return
    lowest, covered_to, furthest = bands[0]
    if lowest != -inf:
        message = f"{titles[furthest]}: nothing covers a {measure} below {lowest}"
        yield _level_error("band-not-open", furthest, "min", message, "remove its min")
    for low, high, index in bands[1:]:
        hint = f"start it at min: {covered_to + 1}"
        if low <= covered_to:
            if high <= covered_to:
                hint = f"give each {measure} to one level"
            message = f"{titles[index]} overlaps {titles[furthest]}{_at(measure, low, min(high, covered_to))}"
            yield _level_error("band-overlap", index, "min", message, hint)
        elif low > covered_to + 1:
            message = f"{titles[index]} leaves a gap above {titles[furthest]}{_at(measure, covered_to + 1, low - 1)}"
            yield _level_error("band-gap", index, "min", message, hint)
        if high > covered_to:
            covered_to, furthest = high, index
    if covered_to != inf:
        message = f"{titles[furthest]}: nothing covers a {measure} above {covered_to}"
        yield _level_error("band-not-open", furthest, "max", message, "remove its max")


def _wrong_measure(settings: StorySettings) -> Iterator[Finding]:
    """Bands that are written for the other way of finding a level."""
    if settings.is_by_total and settings.levels == LEVELS:
        message = "the levels go by total, but the built-in levels are bands of margins"
        hint = "give levels of your own, such as [{name: Miss, max: 6}, {name: Hit, min: 7}]"
        yield Finding("error", "levels-by", ("story_game", "levels_by"), message, hint)
    for index, level in enumerate(settings.levels):
        is_worst = level.min is None and level.works is None
        if not settings.is_by_total and is_worst and level.max is not None and level.max > 0:
            message = (
                f"level {quoted(level.name or level.id)} fails even a roll that beats the difficulty by {level.max}"
            )
            hint = "if the bands are totals of the roll, add levels_by: total"
            yield Finding("warning", "levels-by", ("story_game", "levels", index, "max"), message, hint)


def _out_of_reach(game: StoryGame) -> Iterator[Finding]:
    """Levels by total that no roll gives, in a game where nothing but attribute and skill is added to the dice."""
    settings = game.settings
    if not settings.is_by_total or settings.uses or any(character.traits for character in game.characters):
        return
    possible, dice = bonuses(settings), settings.dice
    lowest, highest = possible[0] + dice.count, possible[-1] + dice.count * dice.sides
    for index, level in enumerate(settings.levels):
        is_too_high = level.min is not None and level.min > highest
        if is_too_high or (level.max is not None and level.max < lowest):
            message = f"level {quoted(level.name or level.id)} cannot be rolled: totals run from {lowest} to {highest}"
            path = ("story_game", "levels", index, "min" if is_too_high else "max")
            yield Finding("warning", "level-out-of-reach", path, message, "move its band, or widen the ranges")


def _level_error(code: str, index: int, key: str, message: str, hint: str) -> Finding:
    return Finding("error", code, ("story_game", "levels", index, key), message, hint)


def _at(measure: str, low: float, high: float) -> str:
    if low == high:
        return f" at a {measure} of {low}"
    return "" if inf in (-low, high) else f" at {measure}s from {low} to {high}"


def _circles(settings: StorySettings, known: KnownMistakes) -> Iterator[Finding]:
    has_circles = settings.circles and not settings.attribute_range.is_signed
    if (
        has_circles
        and known.none_in("circles", "attribute_range")
        and (most := settings.attribute_range.max) > settings.circles
    ):
        message = f"attributes run to {most}, but the sheet has {settings.circles} circles for each"
        path = ("story_game", "attribute_range", "max")
        yield Finding("warning", "too-few-circles", path, message, f"set circles: {most}")


def _scores(
    settings: StorySettings, character: Character, at: ValuePath, key: str, known: KnownMistakes
) -> Iterator[Finding]:
    """Checks a character's attributes or skills."""
    if not known.none_in(key):
        return
    kind, who = key.removesuffix("s"), f"character {quoted(character.name)}"
    terms, allowed = getattr(settings, key), getattr(settings, f"{kind}_range")
    unset = list(terms)
    unknown = []
    for typed, value in getattr(character, key).items():
        path = (*at, key, typed)
        term = next((term for term in terms if means_term(typed, term)), None)
        if term is None:
            unknown.append(typed)
        elif term not in unset:
            yield Finding("error", "duplicate-key", path, f"{who}: {kind} {quoted(typed)} is given twice", "remove one")
        else:
            unset.remove(term)
            if known.none_in(f"{kind}_range") and not allowed.min <= value <= allowed.max:
                message = f"{who}: {typed} is {value}, but {key} run from {allowed.min} to {allowed.max}"
                hint = f"change the value, or story_game's {kind}_range"
                yield Finding("error", "out-of-range", path, message, hint)
    for typed in unknown:
        ids = [term.id for term in terms]
        message, meant = f"{who}: there is no {kind} {quoted(typed)}", nearest(typed, ids)
        yield Finding(
            "error", f"unknown-{kind}", (*at, key, typed), message, did_you_mean(typed, ids), suggestion=meant
        )
        # A misspelled attribute is one mistake, not also a missing one.
        unset = [term for term in unset if term.id != meant]
    if kind == "attribute" and unset:
        message = f"{who} has no value for {', '.join(term.id for term in unset)}"
        hint = f"add {unset[0].id}: with a value from {allowed.min} to {allowed.max}"
        yield Finding("error", "missing-attribute", (*at, key), message, hint)


def _budget(settings: StorySettings, character: Character, at: ValuePath) -> Iterator[Finding]:
    attributes = sum(character.attributes.values())
    skills = sum(score(character.skills, term, settings.skill_range.unlisted) for term in settings.skills)
    budget, who = settings.budget, f"character {quoted(character.name)}"
    for key, what, spent, allowed in (
        ("attributes", "attributes", attributes, budget.attributes),
        ("skills", "skills", skills, budget.skills),
        ("attributes", "attributes and skills", attributes + skills, budget.total),
    ):
        if allowed is None or spent == allowed:
            continue
        message = f"{who}: {what} add up to {spent}, and the budget is {allowed}"
        if spent > allowed:
            yield Finding("error", "budget-overspent", (*at, key), message, f"take away {spent - allowed}")
        else:
            yield Finding("warning", "points-unspent", (*at, key), message, f"add {allowed - spent} more")
