import re
import shlex
from pathlib import Path

import pdfplumber
import pytest
from click.testing import CliRunner

from kitgen.cli.main import main
from kitgen.model import limits

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
STEP = re.compile(r"```(sh|csv|text)\n(.*?)```|In `([^`]+)`, change `([^`]+)` to `([^`]+)`", re.DOTALL)


def test_the_tutorial_works_to_the_letter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    statuses, output = [], ""
    for kind, block, file, old, new in STEP.findall(text):
        if file:
            before = Path(file).read_text(encoding="utf-8")
            assert before.count(old) == 1
            Path(file).write_text(before.replace(old, new), encoding="utf-8")
        elif kind == "csv":
            Path("cards.csv").write_text(Path("cards.csv").read_text(encoding="utf-8") + block, encoding="utf-8")
        elif kind == "text":
            assert block in output
        for program, *arguments in map(shlex.split, block.splitlines() if kind == "sh" else ()):
            if program == "cd":
                monkeypatch.chdir(arguments[0])
            else:
                result = CliRunner().invoke(main, arguments, catch_exceptions=False)
                statuses.append(result.exit_code)
                output = result.output
    assert statuses == [0, 0, 1, 0, 0, 0, 0]
    assert all(Path(path).is_file() for path in re.findall(r"`(output/\S+)`", text))
    with pdfplumber.open("output/my-game/reprint/cards.pdf") as pdf:
        front, back = (page.extract_text() for page in pdf.pages)
    assert (front.count("Air holes included."), back.count("Firefly Fair")) == (2, 2)
    assert "Noodle Cart" not in front


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    without_code = re.sub(r"(?s)(`+).+?\1", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", without_code):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_index_lists_every_page():
    index = (ROOT / "docs/README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.name})" not in index] == ["README.md"]


def test_every_picture_is_shown_and_all_stay_small():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    pictures = sorted(ROOT.glob("docs/images/*"))
    assert [picture.name for picture in pictures if f"images/{picture.name})" not in manual] == []
    assert sum(picture.stat().st_size for picture in pictures) < 1_500_000


def test_every_limit_is_stated():
    stated = (ROOT / "docs/safety.md").read_text(encoding="utf-8")
    for name, value in vars(limits).items():
        if name.isupper():
            assert (f"| {value // 10**6} MB" if name.endswith("BYTES") else f"| {value:,} ") in stated, name
