"""Tells one game turn by turn, so that a designer can check it against the rules."""

from collections.abc import Iterator

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Role
from kitgen.games.crisis.play.board import Board
from kitgen.games.crisis.play.match import Match
from kitgen.games.crisis.play.scenario import PlayedCrisis, prepare
from kitgen.games.crisis.play.steps import Acted, Applied, EventPlayed, FreeStaged, MilestoneReached, RoundBegan, Step
from kitgen.games.crisis.play.trials import STRATEGIES, Trial

ENDINGS = {
    "won": "Won in round {round}: every crisis is cleared.",
    "time": "Lost after round {round}: time ran out.",
    "stressed": "Lost in round {round}: every resource is Stressed Out.",
    "overrun": "Lost after round {round}: crises and events overran the resources.",
}


def tell_game(game: CrisisGame, trial: Trial) -> list[str]:
    """The trial's first game, as lines. Headings are the lines that are not indented."""
    scenario = prepare(game, trial.players, trial.rounds)
    lines: list[str] = []
    match = Match.seeded(scenario, trial.seed, 0, lambda step, board: lines.extend(_tell(step, board)))
    board = match.play(STRATEGIES[trial.strategy](scenario))
    lines += [ENDINGS[board.ending or "time"].format(round=board.round), _resource_count(board)]
    if board.staged:
        lines.append(f"  Left standing: {', '.join(crisis.card.name for crisis in board.staged)}")
    return lines


def _tell(step: Step, board: Board) -> Iterator[str]:
    match step:
        case FreeStaged():
            yield from _set_up(step, board)
        case RoundBegan(number):
            heading = f"Round {number} of {board.scenario.seating.rounds}"
            if max(board.turns_left) < max(map(len, board.waiting)):
                heading += f", with time for {max(board.turns_left)} of each table's turns"
            yield heading
            yield _resource_count(board)
        case Acted():
            yield _action(step, board)
        case EventPlayed(event, needed_by):
            yield f"  Event: {event.name}" + (f", the prerequisite of {needed_by.name}" if needed_by else "")
        case MilestoneReached(milestone):
            yield f"  Milestone: {milestone.name}"
        case Applied():
            yield from (f"      {change}" for change in _changes(step, board))


def _set_up(step: FreeStaged, board: Board) -> Iterator[str]:
    tables = board.scenario.seating.tables
    yield "Seats (Skill/Resource Trait)"
    for seated in tables:
        roles = ", ".join(map(_traits, seated.roles))
        yield f"  {seated.table.name}, Table Maximum {seated.maximum}: {roles}"
    yield "Starting crises"
    for crisis in board.staged:
        yield f"  {crisis.card.name} at {_whereabouts(crisis, board)}"
    yield "Free Stage Round"
    for allowance, counts in step.placed:
        who = "The lead GM" if allowance.table is None else tables[allowance.table].table.name
        where = ", ".join(
            f"{counts[crisis]} on {crisis.card.name}" for crisis in allowance.crises if counts.get(crisis)
        )
        yield f"  {who} places {allowance.resources}: {where}"


def _traits(role: Role) -> str:
    specialty = f" (+{role.specialty.dice} on {role.specialty.type})" if role.specialty else ""
    return f"{role.name} {role.skill}/{role.resource}{specialty}"


def _whereabouts(crisis: PlayedCrisis, board: Board) -> str:
    """With the card's figures, so that each roll can be checked without the cards."""
    home = board.scenario.game.map_at[crisis.card.location]
    place = next((each.name for each in home.locations if each.id == board.places[crisis]), "the margin")
    figures = f"minimum {crisis.minimum}, stage TN {crisis.stage_tn}, resolve TN {crisis.resolve_tn}"
    return f"{place}, {home.name}: {figures} ({crisis.card.type})"


def _resource_count(board: Board) -> str:
    return (
        f"  Resources: {' + '.join(map(str, board.ready))} Ready, {sum(board.staged.values())} Staged, "
        f"{board.spent} Spent, {board.stressed} Stressed Out, {board.locked} Locked. Crises: {len(board.staged)}."
    )


def _action(step: Acted, board: Board) -> str:
    kind, seat, crisis, most, _, to = step.action
    seated = board.scenario.seating.tables[step.table]
    role, name = seated.roles[seat], crisis.card.name if crisis else "Spent"
    who = f"  {seated.table.name}, {role.name}"
    if kind == "pass":
        return f"{who} passes."
    moved = step.resources
    if kind == "stage" and crisis:
        what, gain = f"stages up to {most} on {name}", f"{moved} Staged, making {board.staged[crisis]}"
    elif kind == "resolve":
        what, gain = f"resolves {name}", f"resolved, {moved} Spent"
    elif kind == "recover":
        what, gain = f"recovers up to {most} from {name}", f"{moved} recovered, making {board.ready[step.table]} Ready"
    else:
        what, gain = "communicates", f"message {board.messages} delivered"
        if to is not None:
            what += f", to send {most} to {board.scenario.seating.tables[to].table.name}"
            gain += f", making {board.ready[to]} Ready there"
    loss = "fails" if kind == "communicate" else f"fails, {moved} Stressed Out"
    bonus = len(step.faces) - role.skill
    dice = f"{role.skill}+{bonus} dice" if bonus else f"{role.skill} {'die' if role.skill == 1 else 'dice'}"
    roll = f"{dice} [{' '.join(map(str, step.faces))}], {step.successes} against TN {step.tn}"
    return f"{who} {what}: {roll}: {gain if step.successes >= step.tn else loss}."


def _changes(step: Applied, board: Board) -> Iterator[str]:
    effect, scenario = step.effect, board.scenario
    if step.added:
        yield f"{step.added.card.name} appears at {_whereabouts(step.added, board)}."
    elif effect.add_crisis:
        yield f"{scenario.crises[effect.add_crisis].card.name} has appeared before, and is not added."
    if effect.stress:
        yield f"{step.stressed} more Stressed Out."
    if effect.unlock:
        piles = f"{step.ready} Ready and {step.unlocked - step.ready} Spent" if step.ready else "Spent"
        yield f"{step.unlocked} unlocked, as {piles}."
    if effect.complication:
        where = next((each.name for each in scenario.game.maps if each.id == step.map), "every map")
        rounds = "round" if effect.complication == 1 else "rounds"
        yield f"A complication on {where}, for {effect.complication} {rounds}."
    if effect.open:
        mode = next(mode for mode in scenario.settings.communication if mode.id == effect.open)
        yield f"{mode.name or mode.id} opens. Messages are at TN {board.message_tn}."
