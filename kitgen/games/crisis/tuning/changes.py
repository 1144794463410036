"""How a tuned game differs from the kit's own: in words, and as a preset."""

from collections.abc import Iterator

from kitgen.games.crisis.decks import CRISES
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis
from kitgen.games.wording import Data
from kitgen.model.problems import quoted

TUNED_KEYS = ("starting", "min_players", "copies", "minimum", "resolve_tn")


def as_preset(before: CrisisGame, after: CrisisGame) -> Data:
    preset: Data = {}
    events = after.settings.events_per_round
    if events != before.settings.events_per_round:
        preset["crisis_game"] = {"events_per_round": events[0] if len(events) == 1 else list(events)}
    for old, new in zip(before.crises, after.crises, strict=True):
        if changed := {key: getattr(new, key) for key in TUNED_KEYS if getattr(new, key) != getattr(old, key)}:
            preset.setdefault("items", {})[f"{CRISES.id}/{new.id}"] = changed
    return preset


def in_words(before: CrisisGame, after: CrisisGame) -> list[str]:
    """A sentence for the events, and one for each crisis that has changed."""
    sentences = []
    old_events, new_events = before.settings.events_per_round, after.settings.events_per_round
    if new_events != old_events:
        sentences.append(f"Play {_events(new_events)}, in place of {_events(old_events)}.")
    for old, new in zip(before.crises, after.crises, strict=True):
        if changes := list(_crisis_changes(before, old, new)):
            sentences.append(f"{quoted(new.name)}: {'; '.join(changes)}.")
    return sentences


def _events(per_round: tuple[int, ...]) -> str:
    """Such as "2 events a round through round 3, then 1"."""
    stretches = [
        (count, number) for number, count in enumerate(per_round, 1) if per_round[number : number + 1] != (count,)
    ]
    parts = []
    for index, (count, last_round) in enumerate(stretches):
        part = str(count) if index else f"{count} event{'' if count == 1 else 's'} a round"
        parts.append(part if index == len(stretches) - 1 else f"{part} through round {last_round}")
    return ", then ".join(parts)


def _crisis_changes(game: CrisisGame, old: Crisis, new: Crisis) -> Iterator[str]:
    if (new.starting, new.min_players) != (old.starting, old.min_players):
        if new.starting:
            yield "set it out at the start"
        else:
            yield "do not set it out at the start" if new.copies else "leave it out"
    figures = {
        "minimum": (old.minimum, new.minimum),
        "resolve TN": (game.settings.tn(old.resolve_tn), game.settings.tn(new.resolve_tn)),
    }
    for name, (was, becomes) in figures.items():
        if becomes != was:
            yield f"{'raise' if becomes > was else 'lower'} its {name} from {was} to {becomes}"
