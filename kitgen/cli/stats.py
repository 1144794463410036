"""`kitgen stats`."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

from kitgen import api
from kitgen.cli.bars import bar
from kitgen.cli.options import json_option, kit_options, print_flag
from kitgen.cli.problems import show_problems
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import counted, plain, say, say_json, say_table
from kitgen.model.percent import percent
from kitgen.model.request import KitRequest

_LONGEST_LABEL = 40


@click.command(
    epilog="""\b
Examples:
  kitgen stats cards.csv
  kitgen stats my-game --report stats.pdf"""
)
@click.option(
    "--report", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help="Also write a PDF with charts."
)
@print_flag("players")
@json_option
@kit_options()
def stats(request: KitRequest, report: Path | None, as_json: bool) -> None:
    """Count each deck by its copies: types, the cost curve and other figures, words, and the fullest cards."""
    if report and report.suffix.lower() != ".pdf":
        raise click.BadParameter("the report is a PDF, so give a name that ends in .pdf", param_hint="--report")
    kit = api.read_kit_for_figures(request)
    show_problems(kit.problems)
    with showing_progress() as progress:
        decks = api.kit_stats(kit, progress)
    if not as_json:
        _show_kit(kit.title, decks)
    if report:
        show_problems(api.write_stats_report(kit, decks, report))
        say(f"\nWrote {plain(report)}", bold=True, err=as_json)
    if as_json:  # last, so that a report that fails does not leave two answers
        say_json(api.stats_json(decks))


def _show_kit(title: str, decks: "Sequence[api.DeckStats]") -> None:
    if len(decks) > 1:
        say(f"{plain(title)}\n", bold=True)
        rows = [(deck.id, deck.items, deck.copies) for deck in decks]
        total = ("In all", sum(deck.items for deck in decks), sum(deck.copies for deck in decks))
        say_table(("Deck", "Different", "Copies"), rows, total)
    for deck in decks:
        if len(decks) == 1 or (deck.has_charts and deck.items > 1):
            _show_deck(deck)


def _show_deck(deck: "api.DeckStats") -> None:
    say(f"\n{plain(deck.name)}: {deck.items:,} different, {deck.copies:,} with copies", bold=True)
    if deck.left_out:
        say(f"Left out, for having 0 copies: {counted(deck.left_out, 'item')}.")
    for field in (*deck.categories, *deck.figures):
        _show_field(field.column.header, field, deck.copies)
    if deck.constants:
        values = [f"{_short(each.column.header)} {_short(each.bars[0].label)}" for each in deck.constants]
        say("\n" + textwrap.fill(plain(f"The same on every card: {', '.join(values)}."), 100))
    if deck.scattered:
        headers = ", ".join(_short(column.header) for column in deck.scattered)
        say(
            "\n" + textwrap.fill(plain(f"Not numbers, and too varied for a chart: {headers}. --json counts them."), 100)
        )
    if deck.uncharted:
        say(f"\n--json has {counted(deck.uncharted, 'more field')}.")

    for pair in deck.pairs:
        say(f"\nCopies by {plain(pair.rows.column.header)} and {plain(pair.columns.column.header)}\n")
        rows = []
        for row, cells in zip(pair.rows.bars, pair.copies, strict=True):
            rows.append([_short(row.label), *(cell or "" for cell in cells)])
        say_table(["", *(_short(column.label) for column in pair.columns.bars)], rows)

    for averages in deck.averages:
        say(f"\nAverages by {plain(averages.by.column.header)}\n")
        rows = []
        for label, means in averages.rows():
            rows.append([_short(label), *("" if mean is None else f"{mean:,.1f}" for mean in means)])
        say_table(["", *(_short(figure.column.header) for figure in averages.figures)], rows)

    if deck.words:
        _show_field("Words", deck.words, deck.copies)
        say(f"  The words are those of {plain(', '.join(column.header for column in deck.prose))}.\n")
        say_table(("Most words", "Words"), [(_short(card.name), card.value) for card in deck.wordiest])
    if deck.fullest:
        say()
        scale = max(1, deck.fullest[0].value)
        rows = [[_short(card.name), f"{card.value:.0%}", bar(card.value / scale)] for card in deck.fullest]
        say_table(("Fullest", "Room used", ""), rows)
        if scale > 1:
            say("  Past 100%, text has to shrink, go on elsewhere or overflow.")
    if deck.unmeasured:
        say(f"\n{counted(deck.unmeasured, 'piece')} could not be measured. kitgen check says why.")


def _show_field(header: str, field: "api.CountedField", copies: int) -> None:
    tallest = max(each.copies for each in field.bars)
    rows = [
        (_short(each.label), each.copies, percent(each.copies / copies), bar(each.copies / tallest))
        for each in field.bars
    ]
    say()
    say_table((_short(header), "Copies", "Share", ""), rows)
    if field.summary:
        least, most, mean, median = (f"{round(value, 2):,.12g}" for value in field.summary)
        say(f"  From {least} to {most}. Average {mean}, median {median}.")


def _short(label: str) -> str:
    label = " ".join(label.split())
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
