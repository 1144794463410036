"""Checks that a scene and a scale of difficulties fit the story game's rules."""

from collections.abc import Iterator

from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.story.difficulties import difficulty_of, scale
from kitgen.games.story.game import means_term
from kitgen.games.story.scene import Challenge
from kitgen.games.story.settings import StorySettings
from kitgen.model.problems import did_you_mean, nearest, quoted
from kitgen.schema.places import ValuePath

_BY_TOTAL = "the levels go by total, so a roll has no difficulty"


def scene_findings(settings: StorySettings, known: KnownMistakes) -> Iterator[Finding]:
    if settings.is_by_total and settings.difficulties:
        yield Finding("error", "levels-by", ("story_game", "difficulties"), _BY_TOTAL, "remove difficulties")
    if not (settings.scene and known.none_in("scene")):
        return
    for index, challenge in enumerate(settings.scene.challenges):
        path = ("story_game", "scene", "challenges", index)
        for kind, terms in (("attribute", settings.attributes), ("skill", settings.skills)):
            typed = getattr(challenge, kind)
            if typed and known.none_in(f"{kind}s") and not any(means_term(typed, term) for term in terms):
                yield _unknown(kind, typed, [term.id for term in terms], challenge, path)
        if known.none_in("difficulties", "levels_by"):
            yield from _difficulty(settings, challenge, path)


def _difficulty(settings: StorySettings, challenge: Challenge, path: ValuePath) -> Iterator[Finding]:
    typed, who = challenge.difficulty, f"challenge {quoted(challenge.name)}"
    if settings.is_by_total:
        if typed:
            yield Finding("error", "levels-by", (*path, "difficulty"), f"{who}: {_BY_TOTAL}", "remove it")
    elif not typed:
        hint = "add difficulty: with a number, or a name from the scale"
        yield Finding("error", "missing-field", path, f"{who} has no difficulty", hint)
    elif difficulty_of(typed, settings) is None:
        yield _unknown("difficulty", typed, list(scale(settings)), challenge, path)


def _unknown(kind: str, typed: str, choices: list[str], challenge: Challenge, path: ValuePath) -> Finding:
    message = f"challenge {quoted(challenge.name)}: there is no {kind} {quoted(typed)}"
    hint, meant = did_you_mean(typed, choices), nearest(typed, choices)
    return Finding("error", f"unknown-{kind}", (*path, kind), message, hint, suggestion=meant)
