"""The story game's own checks."""

from collections.abc import Iterator
from math import inf

from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.story.game import Character, StoryGame, names, score
from kitgen.games.story.settings import Level, StorySettings
from kitgen.model.problems import did_you_mean, nearest, quoted
from kitgen.schema.places import ValuePath


def check_game(game: StoryGame, known: KnownMistakes) -> list[Finding]:
    settings = game.settings
    findings = [*_bands(settings.levels), *_circles(settings, known)]
    for index, character in enumerate(game.characters):
        path = ("characters", index)
        wrong = [each for key in ("attributes", "skills") for each in _scores(settings, character, path, key, known)]
        findings += wrong
        if not wrong and known.none_in("attributes", "skills", "attribute_range", "skill_range"):
            findings += _budget(settings, character, path)
    return findings


def _bands(levels: tuple[Level, ...]) -> Iterator[Finding]:
    def found(code: str, index: int, key: str, message: str, hint: str) -> Finding:
        return Finding("error", code, ("story_game", "levels", index, key), f"{title(index)}{message}", hint)

    def title(index: int) -> str:
        return f"level {quoted(levels[index].name or levels[index].id)}"

    if not levels:
        yield Finding("error", "band-gap", ("story_game", "levels"), "there are no levels of success", "add some")
        return
    bands = sorted(
        (-inf if level.min is None else level.min, inf if level.max is None else level.max, index)
        for index, level in enumerate(levels)
    )
    if backwards := [band for band in bands if band[0] > band[1]]:
        for low, high, index in backwards:
            yield found("band-reversed", index, "min", f": min {low} is above max {high}", "swap them")
        return
    if bands[0][0] != -inf:
        low, _, index = bands[0]
        yield found("band-not-open", index, "min", f": nothing covers a margin below {low}", "remove its min")
    _, covered, furthest = bands[0]
    for low, high, index in bands[1:]:
        if low <= covered:
            hint = "give each margin to one level" if covered >= high else f"start it at min: {covered + 1}"
            yield found(
                "band-overlap", index, "min", f" overlaps {title(furthest)}{_span(low, min(high, covered))}", hint
            )
        elif low > covered + 1:
            message = f" leaves a gap above {title(furthest)}{_span(covered + 1, low - 1)}"
            yield found("band-gap", index, "min", message, f"start it at min: {covered + 1}")
        if high > covered:
            covered, furthest = high, index
    if covered != inf:
        yield found("band-not-open", furthest, "max", f": nothing covers a margin above {covered}", "remove its max")


def _span(low: float, high: float) -> str:
    if low == high:
        return f" at a margin of {low}"
    return "" if inf in (-low, high) else f" at margins from {low} to {high}"


def _circles(settings: StorySettings, known: KnownMistakes) -> Iterator[Finding]:
    if known.none_in("circles", "attribute_range") and (most := settings.attribute_range.max) > settings.circles:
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
        term = next((term for term in terms if names(typed, term)), None)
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
    skills = sum(score(character.skills, term, settings.skill_range.min) for term in settings.skills)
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
