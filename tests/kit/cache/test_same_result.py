"""Whatever is edited, a build that reuses earlier work gives what one without the cache gives."""

import random
from pathlib import Path

import pytest

import kitgen
from kitgen.output import build
from kitgen.sources import files as kit_files
from tests.kit.cache.edited_kit import EDITS, FILES, SVG, circle, edited, note_layouts, outcome
from tests.net.builds import run_python
from tests.output.test_cores import SCRIPT, both_ways
from tests.text.tiny_fonts import tiny_font

pytestmark = pytest.mark.usefixtures("nothing_shared")
OPTIONS = {"bleed": "2mm", "paper": "letter", "low_ink": True, "sides": "fold", "picture_dpi": 72}


def save(folder, before, after):
    """Only the files that differ, as an editor would."""
    for name in before.keys() | after.keys():
        path, content = folder / name, after.get(name)
        if content is None:
            path.unlink(missing_ok=True)
        elif content != before.get(name):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_of_every_kind(write, tmp_path, monkeypatch, seed):
    """The seeds share the edits between them. Some are undone at once, and the others add up."""
    chance = random.Random(seed)
    steps = [*EDITS, *OPTIONS]
    random.Random(0).shuffle(steps)
    if seed % 2:  # files are then known by their times, as they are some seconds after a save
        monkeypatch.setattr(kit_files, "_COARSEST_FILE_TIME", -1)
    folder, files, options = write(FILES), FILES, {}
    last = outcome(folder, tmp_path / "warm")
    assert not last[0]

    for step in steps[seed::3]:
        new_files = edited(files, step) if step in EDITS else files
        new_options = options | {step: OPTIONS[step]} if step in OPTIONS else options
        save(folder, files, new_files)
        warm = outcome(folder, tmp_path / step / "warm", **new_options)
        assert warm == outcome(folder, tmp_path / step / "cold", cache=False, **new_options), step
        assert warm != last, f"{step} changes nothing, so it tests nothing"
        if warm[0] or chance.random() < 0.3 or step == "a new layout over another":
            save(folder, new_files, files)
            assert outcome(folder, tmp_path / step / "undone", **options) == last, step
        else:
            files, options, last = new_files, new_options, warm


@pytest.mark.parametrize(
    ("edit", "laid_out"),
    [
        ("a card's text", ["cards/bee"]),
        ("a piece that is shown", ["cards/dog", "covers/cover"]),
        ("a list that a part reads", ["aids/aid"]),
    ],
)
def test_only_what_an_edit_may_reach_is_laid_out_again(write, tmp_path, monkeypatch, edit, laid_out):
    outcome(write(FILES), tmp_path / "out")
    ids = note_layouts(monkeypatch)
    folder = write(edited(FILES, edit) | {"cards.csv": "\r\n" + edited(FILES, edit)["cards.csv"]})  # all lines move
    outcome(folder, tmp_path / "out")
    assert ids == laid_out
    outcome(folder, tmp_path / "out")
    assert ids == laid_out


def test_only_the_files_that_an_edit_may_reach_are_written_again(write, tmp_path, monkeypatch):
    outcome(write(FILES), tmp_path / "out")
    written, pdf_bytes = [], build.pdf_bytes

    def noting(prepared, pdf, *progress):
        written.append(pdf.file.path)
        return pdf_bytes(prepared, pdf, *progress)

    monkeypatch.setattr(build, "pdf_bytes", noting)
    outcome(write(edited(FILES, "a piece that is shown")), tmp_path / "out")
    assert written == ["cards.pdf", "covers.pdf"]


@pytest.mark.parametrize(
    "template",
    [
        "{{ kit['li' ~ 'sts'].tips }}",
        "{% set all = kit %}{{ all.lists.tips }}",
        "{{ [kit] | map(attribute='lists.tips') | first }}",
        "{{ kit.lists.get('tips') }}",
    ],
)
def test_a_list_is_followed_however_a_template_reaches_it(write, tmp_path, template):
    files = FILES | {"layouts/parts/tips.yaml": f'box: {{text: "{template}"}}'}
    before = outcome(write(files), tmp_path / "out")
    folder = write(edited(files, "a list that a part reads"))
    assert before != outcome(folder, tmp_path / "out") == outcome(folder, tmp_path / "out", cache=False)


@pytest.mark.parametrize(
    ("shown", "edit"),
    [
        ("aids/aid", "a list that a part reads"),
        ("cards/dog", "an item referred to by that"),
        ("cards", "a card before the others"),
        ("covers/cover", "a piece that is shown"),
        ("{{ 'cards/dog' if kit.deck.count == 1 else 'aids/aid' }}", "a piece that is shown"),  # only for its hash
    ],
)
def test_all_that_a_shown_piece_draws_on_is_followed(write, tmp_path, shown, edit):
    """The second poster shows what has been laid out for the first."""
    files = FILES | {
        "kit.yaml": FILES["kit.yaml"] + "  posters: {data: posters.csv, layout: poster}\n",
        "posters.csv": "name\nOne\nTwo\n",
        "layouts/poster.yaml": f'front: {{padding: 5, column: [{{piece: "{shown}", width: 30}}]}}',
    }
    before = outcome(write(files), tmp_path / "out")
    folder = write(edited(files, edit))
    assert before != outcome(folder, tmp_path / "out") == outcome(folder, tmp_path / "out", cache=False)


def test_a_reprint_of_changes_is_the_same(write, tmp_path, run):
    folder = write(FILES)
    outcome(folder, tmp_path / "out")
    assert run("printed", "kit", "-o", "out").exit_code == 0
    write(edited(FILES, "a piece that is shown"))
    warm = outcome(folder, tmp_path / "out", changed=True)
    assert {"cards.pdf", "covers.pdf"} < warm[1].keys()
    assert warm == outcome(folder, tmp_path / "out", changed=True, cache=False)


def test_a_moved_kit_is_warned_of_at_its_new_place(write, tmp_path):
    folder = write(FILES | {"cards.csv": FILES["cards.csv"].replace("Naps", "W" * 30)})
    kitgen.check(folder)
    (warning,) = kitgen.check(folder.rename(tmp_path / "moved"))
    assert Path(warning.file).parent.name == "moved"


def test_a_column_is_noted_once_no_part_reads_it(write):
    assert kitgen.check(write(FILES)) == []
    files = FILES | {"layouts/card.yaml": FILES["layouts/card.yaml"].replace("{{ cost }}", "")}
    for _ in range(2):
        assert [problem.code for problem in kitgen.check(write(files))] == ["unread-column"]


def test_an_error_follows_its_line_and_the_other_cards_are_kept(write, monkeypatch):
    files = edited(FILES, "an overflow")
    assert [problem.line for problem in kitgen.check(write(files))] == [6]
    ids = note_layouts(monkeypatch)
    assert [problem.line for problem in kitgen.check(write(files | {"cards.csv": "\r\n" + files["cards.csv"]}))] == [7]
    assert ids == ["cards/eel"]


@pytest.mark.parametrize(("file", "word"), [("cards.csv", "Naps"), ("keywords.csv", "first"), ("words.yaml", "Onward")])
def test_a_warning_is_kept_until_its_line_moves(write, monkeypatch, file, word):
    files = FILES | {file: FILES[file].replace(word, "W" * 30)}
    before = kitgen.check(write(files))
    assert {(problem.severity, Path(problem.file).name) for problem in before} == {("warning", file)}
    ids = note_layouts(monkeypatch)
    assert kitgen.check(write(files)) == before
    assert ids == []
    after = kitgen.check(write(files | {file: "\r\n" + files[file]}))
    assert [problem.line for problem in after] == [problem.line + 1 for problem in before]


def test_a_font_given_by_flag_is_followed(write, tmp_path):
    folder, font = write({name: FILES[name] for name in FILES if name != "fonts/one.ttf"}), tmp_path / "given.ttf"
    outcomes = []
    for bar in (200, 300):
        font.write_bytes(tiny_font("一丁", bar=bar))
        outcomes.append(outcome(folder, tmp_path / "out", fallback_fonts=[font]))
    assert outcomes[0] != outcomes[1] == outcome(folder, tmp_path / "out", fallback_fonts=[font], cache=False)


def test_a_picture_that_is_saved_during_a_build_is_not_kept_under_its_new_content(write, tmp_path):
    folder = write(FILES)

    def save_meanwhile(step, done, total):
        if step == "arranging sheets":
            write({"icons/own.svg": edited(FILES, "an icon")["icons/own.svg"]})

    stale = outcome(folder, tmp_path / "out", progress=save_meanwhile)
    assert stale != outcome(folder, tmp_path / "out") == outcome(folder, tmp_path / "out", cache=False)


@both_ways
def test_a_file_that_only_a_worker_has_read_is_followed(write, tmp_path, monkeypatch, way):
    folder = write(FILES)
    script = SCRIPT.replace("import tasks\n", "") + "import kitgen; kitgen.build(sys.argv[2], sys.argv[3])"
    run_python("-c", script, way, folder, tmp_path / "out")
    ids = note_layouts(monkeypatch)
    before = outcome(folder, tmp_path / "out")
    assert ids == []
    write({"icons/aid.svg": circle(1)})
    assert before != outcome(folder, tmp_path / "out") == outcome(folder, tmp_path / "out", cache=False)


def test_every_kind_of_drawing_comes_back(write, tmp_path, monkeypatch):
    blurred = SVG % '<filter id="f"><feGaussianBlur/></filter><circle r="4" filter="url(#f)"/>'
    layout = """
        cut: hexagon
        front:
          padding: 15
          background: {gradient: [white, teal]}
          column: [{image: blurred.svg, size: 6}, {field: notes, height: 8}, {text: "Hot 🔥", shadow: 0.3 0.3 red}]
    """
    folder = write(FILES | {"layouts/aid.yaml": layout, "blurred.svg": blurred})
    cold = outcome(folder, tmp_path / "out")
    ids = note_layouts(monkeypatch)
    assert cold[1]
    assert outcome(folder, tmp_path / "out") == cold
    assert ids == []
