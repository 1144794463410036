import io
import json
import zipfile
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from PIL import Image

import kitgen
from kitgen.cli.main import main
from kitgen.layout.engine import Engine
from kitgen.model.request import KitRequest
from kitgen.preview.session import Session
from kitgen.preview.view import View


def ask(address, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(address).netloc)
    connection.request("POST" if body else "GET", path, body, headers)
    with connection.getresponse() as answer:
        result = answer.status, answer.read()
    connection.close()
    return result


def watch_layout(monkeypatch):
    """A list that gains each piece that is laid out from now on."""
    pieces, lay_out = [], Engine.lay_out

    def watched(engine, piece, *arguments, **options):
        pieces.append(piece)
        return lay_out(engine, piece, *arguments, **options)

    monkeypatch.setattr(Engine, "lay_out", watched)
    return pieces


def test_a_picture_is_the_card_with_its_bleed(address):
    face = json.loads(ask(address, "/state")[1])["decks"][0]["pieces"][0]["faces"][0]
    picture = Image.open(io.BytesIO(ask(address, f"/picture/{face['picture']}/695")[1]))
    assert picture.size == (695, 949)
    assert picture.getpixel((0, 0)) == (0xB3, 0x40, 0x1F)


def test_the_download_is_what_build_writes(address, kit, tmp_path):
    assert ask(address, "/options", '{"paper": "letter", "sides": "fronts"}')[0] == 204
    archive = zipfile.ZipFile(io.BytesIO(ask(address, "/download")[1]))
    kitgen.build(kit, tmp_path / "out", paper="letter", sides="fronts")
    built = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert {name: archive.read(name) for name in archive.namelist()} == built
    assert ask(address, "/download/spells.pdf") == (200, built["spells.pdf"])


def test_it_answers_only_its_own_page_and_serves_no_file_by_path(address):
    assert ask(address, "/state", Origin=address.rstrip("/"))[0] == 200
    for headers in ({"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": "null"}):
        assert ask(address, "/state", **headers)[0] == 403
        assert ask(address, "/options", "{}", **headers)[0] == 403
    for path in ("/kit.yaml", "/../server.py", "/download/kit.yaml", "/download/..%2Fkit.yaml", "/picture/kit.yaml/9"):
        assert ask(address, path)[0] == 404


@pytest.mark.parametrize("body", ["{", "[]", '{"output": "/"}', '{"paper": "a0x"}', '{"players": 0}', '{"sides": {}}'])
def test_bad_options_are_refused(address, body):
    assert ask(address, "/options", body)[0] == 400


def test_a_taken_port_is_said_plainly(address, kit):
    port = str(urlsplit(address).port)
    result = CliRunner().invoke(main, ["preview", str(kit), "--port", port, "--no-browser"])
    assert result.exit_code == 1
    assert f"port {port} is taken" in result.stderr


def test_only_the_changed_piece_is_laid_out_again(kit, monkeypatch):
    session = Session(KitRequest(kit))
    session.refresh()
    session.close()
    laid = watch_layout(monkeypatch)
    cards = kit / "spells.csv"
    cards.write_text(cards.read_text().replace("the left", "the right"))
    session.refresh([cards])
    session.close()
    assert [piece.id for piece in laid] == ["spells/borrowed-wind"]
    assert session.snapshot.gallery.changed == {"spells/borrowed-wind"}


def test_a_saved_layout_concerns_only_its_own_pieces(kit, monkeypatch):
    (kit / "layouts/other.yaml").write_text("front: {background: red}")
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text() + "  more: {data: spells.csv, layout: other}\n")
    session = Session(KitRequest(kit))
    session.refresh()
    session.close()
    laid = watch_layout(monkeypatch)
    (kit / "layouts/other.yaml").write_text("front: {background: blue}")
    session.refresh([kit / "layouts/other.yaml"])
    session.close()
    assert {piece.deck.id for piece in laid} == {"more"}
    assert len(session.snapshot.gallery.changed) == 3


def test_it_recovers_from_a_card_past_a_limit(kit):
    cards, session = kit / "spells.csv", Session(KitRequest(kit))
    good = cards.read_text()
    for text, codes in ((good.replace("Pass", "Pass " * 25_000), {"limit"}), (good, set())):
        cards.write_text(text)
        session.refresh([cards])
        assert {problem.code for problem in session.settle().problems} == codes
    session.close()


def test_a_card_with_a_bad_field_keeps_its_last_good_picture(kit):
    cards, session = kit / "spells.csv", Session(KitRequest(kit))
    session.refresh()
    before = session.snapshot.gallery.batches["spells/kindle"].laid
    cards.write_text(cards.read_text().replace("Kindle,3,1", "Kindle,three,9").replace("the left", "the right"))
    session.refresh([cards])
    session.close()
    gallery = session.snapshot.gallery
    assert gallery.batches["spells/kindle"].laid is before
    assert (gallery.stale, gallery.changed) == ({"spells/kindle"}, {"spells/borrowed-wind"})
    assert [problem["piece"] for problem in View(session.snapshot).data["problems"]] == ["spells/kindle"]


def test_a_kit_file_by_another_name(kit):
    settings = (kit / "kit.yaml").rename(kit / "kit.de.yaml")
    session = Session(KitRequest(settings))
    session.refresh()
    settings.write_text(settings.read_text().replace("data: spells.csv", "data: spells.csv\n    size: tarot"))
    session.refresh([settings])
    session.close()
    assert session.snapshot.problems == ()
    assert {batch.laid.leaves[0].front.size.height for batch in session.snapshot.gallery.batches.values()} == {120.65}


def test_half_an_emoji_is_refused_and_the_page_goes_on(address):
    status, said = ask(address, "/options", json.dumps({"pasted_names": "Ada \ud83d"}))
    assert (status, b"broken character" in said) == (400, True)
    assert ask(address, "/state")[0] == 200
