import json
import statistics
from pathlib import Path

import pypdfium2
import pytest

from kitgen.model.symbols import Symbol
from kitgen.stats.columns import StatsColumn
from kitgen.stats.counting import count_field
from kitgen.stats.words import WordCounter

CARDS = """\
Name,Type,Mana Cost,Attack,Rules,Qty
Rat,Beast,1,1,Cannot block.,4
Fox,Beast,01,3,,2
Bolt,Spell,X,,Deal **X** damage :flame: to it.,1
King,Beast,4,6,"When you play this, every other beast runs away.",1
Cut,Spell,9,,Gone.,0
"""
WORDS = {"blank": "(blank)", "other": "(other)"}


def decks_of(run, *arguments):
    result = run("stats", *map(str, arguments), "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["decks"]


def pdf_text(path):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).split())


def test_a_bare_spreadsheet_is_counted_by_copies(write, run):
    deck = decks_of(run, write({"cards.csv": CARDS}) / "cards.csv")["cards"]
    assert (deck["items"], deck["copies"], deck["left_out"]) == (4, 8, 1)
    assert deck["fields"]["type"] == {"header": "Type", "blank": 0, "counts": {"Beast": 7, "Spell": 1}}
    cost = deck["fields"]["mana_cost"]
    assert (cost["header"], cost["counts"]) == ("Mana Cost", {"1": 6, "4": 1, "X": 1})
    assert (cost["min"], cost["max"], cost["mean"], cost["median"]) == (1, 4, 10 / 7, 1)
    assert deck["fields"]["attack"]["blank"] == 1
    counts = {"Beast": {"1": 6, "4": 1}, "Spell": {"X": 1}}
    assert deck["pairs"] == [{"rows": "type", "columns": "mana_cost", "counts": counts}]
    assert deck["averages"][1] == {"by": "mana_cost", "means": {"attack": {"1": 10 / 6, "4": 6}}}
    assert deck["words"]["counts"] == {"0": 2, "2": 4, "5": 1, "9": 1}
    assert deck["wordiest"][0] == {"id": "king", "name": "King", "words": 9}
    assert deck["fullest"][0]["id"] == "king"


def test_the_terminal_and_the_report_use_the_files_own_headers(write, run):
    write({"cards.csv": CARDS.replace("Qty", "Anzahl")})
    result = run("stats", "kit/cards.csv", "--column", "copies=Anzahl", "--report", "stats.pdf")
    assert "Copies by Type and Mana Cost" in result.stdout
    assert "Beast 7 88% " + "█" * 30 in " ".join(result.stdout.split())
    assert "Anzahl" not in result.stdout
    assert "AVERAGE MANA COST 1.4" in pdf_text("stats.pdf")


def test_a_field_without_a_chart_is_named(write, run):
    write({"cards.csv": "name,set,weight\nA,Core,light\nB,Core,heavy\n"})
    said = run("stats", "kit/cards.csv").stdout
    assert "The same on every card: set Core." in said
    assert "too varied for a chart: weight." in said


def test_declared_fields_references_and_the_kits_wording(write, run):
    kit = """\
        format: 1
        title: T
        lists: {keywords: {data: keywords.csv}}
        decks:
          cards:
            data: cards.csv
            fields:
              keywords: {refers_to: keywords, many: true, required: false}
              rare: {type: boolean}
              worth: {computed: "{{ cost * 2 }}"}
        """
    cards = 'name,cost,keywords,rare,copies\nA,1,"flying, Swift",yes,2\nB,2,Flying,no,3\nC,2,,TRUE,1\n'
    files = {"kit.yaml": kit, "cards.csv": cards, "keywords.csv": "name\nFlying\nSwift\n"}
    decks = decks_of(run, write(files | {"words.yaml": "stats: {label: Kartenstatistik}"}), "--report", "stats.pdf")
    assert list(decks) == ["cards"]
    fields = decks["cards"]["fields"]
    assert (fields["keywords"]["counts"], fields["keywords"]["blank"]) == ({"Flying": 5, "Swift": 2}, 1)
    assert fields["rare"]["counts"] == {"true": 3, "false": 3}
    assert fields["worth"]["counts"] == {"2": 2, "4": 4}
    assert "KARTENSTATISTIK" in pdf_text("stats.pdf")


def test_a_games_decks(run):
    decks = decks_of(run, Path(__file__).parent.parent / "release_1/flood", "--report", "stats.pdf")
    crises = decks["crises"]
    assert sum(crises["fields"]["type"]["counts"].values()) == crises["copies"] > 1
    assert all(0.2 < card["fullness"] < 2 for card in crises["fullest"])
    assert (crises["unmeasured"], decks["tokens"]["fields"]) == (0, {})
    assert "locations" in decks["maps"]["fields"] and "locations.at" not in decks["maps"]["fields"]
    assert crises["fullest"][0]["name"] in pdf_text("stats.pdf")


def test_a_report_holds_long_headers_and_large_figures(write, run):
    headers = ["name", *(f"{'W' * 60} {number}" for number in range(4)), "text"]
    rows = [f"{'M' * 90}{n},{n * 123456789},{n / 7:.5f},{'W' * 30}{n % 14},{-n},a b,900" for n in range(50)]
    write({"cards.csv": "\n".join([",".join(headers) + ",copies", *rows])})
    assert decks_of(run, "kit/cards.csv", "--report", "stats.pdf")["cards"]["copies"] == 45_000
    assert "(other)" in pdf_text("stats.pdf")


@pytest.mark.parametrize(
    ("numbers", "labels"),
    [
        ([1, 4, 4], ["1", "2", "3", "4"]),
        ([0.5, 100, 3], ["0.5", "3", "100"]),
        ([10**14 + 1, 10**14 + 2], ["100000000000001", "100000000000002"]),
        (range(-3, 20), ["-5–-1", "0–4", "5–9", "10–14", "15–19"]),
        ([n / 10 for n in range(25)], ["0–<0.5", "0.5–<1", "1–<1.5", "1.5–<2", "2–<2.5"]),
    ],
)
def test_a_curve_shows_its_gaps_and_loses_no_copy(numbers, labels):
    copies = list(range(1, len(numbers) + 1))
    field = count_field(StatsColumn("n", "n", [(float(number),) for number in numbers]), copies, WORDS)
    every = [number for number, count in zip(numbers, copies, strict=True) for _ in range(count)]
    assert [bar.label for bar in field.bars] == labels
    assert sum(bar.copies for bar in field.bars) == len(every)
    assert field.summary == pytest.approx((min(every), max(every), statistics.mean(every), statistics.median(every)))


@pytest.mark.parametrize(
    ("text", "count"),
    [("Draw<br>a **ca**rd — now", 4), ('<span color="ink">Pay</span> {W} :flame:', 1), ("次の手番 OK", 5), ("", 0)],
)
def test_words_are_what_a_player_reads(text, count):
    assert WordCounter({"{W}": Symbol(icon="droplet")}).count(text) == count


def test_a_declared_boolean_is_charted_though_few_cards_fill_it_in(write, run):
    settings = "format: 1\ntitle: T\ndecks: {cards: {data: c.csv, fields: {foil: {type: boolean, required: false}}}}"
    output = run("stats", str(write({"kit.yaml": settings, "c.csv": "name,foil\nA,x\nB,no\nC,\n"}))).stdout
    assert "too varied" not in output
    assert {"true", "false"} <= set(output.split())


def test_a_failed_check_only_warns_stats_and_odds_and_a_wrong_value_stops_them(write, run):
    kit = "format: 1\ntitle: T\ndecks: {cards: {data: cards.csv, fields: {cost: integer}}}\n"
    kit += "checks: [{each: cards, require: 'cost < 3', message: too dear}]\n"
    folder = str(write({"kit.yaml": kit, "cards.csv": "name,cost\nA,1\nB,5\n"}))
    draw = ("odds", folder, "--draw", "1", "--where", "cost > 1", "--json")
    assert decks_of(run, folder)["cards"]["fields"]["cost"]["counts"] == {"1": 1, "5": 1}
    result = run(*draw)
    assert json.loads(result.stdout)["chance"] == "1/2"
    assert 'warning: card "B": too dear' in result.stderr
    assert run("check", folder).exit_code == 1

    write({"cards.csv": "name,cost\nA,three\nB,5\n"})
    assert (run("stats", folder).exit_code, run(*draw).exit_code) == (1, 1)
