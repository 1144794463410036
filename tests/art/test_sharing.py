"""A heavy drawing is stored once, however many different faces show it."""

import io
import pickle

import pikepdf
import pytest

from kitgen.model.face import Face, Group, SharedOps
from kitgen.writers.low_ink import low_ink
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page
from tests.art.test_svg import ALL, EMBEDDED, svg
from tests.layout.drawing import lay_out
from tests.writers.rendering import ink, render

DOTS = "".join(f'<circle cx="{n % 10 * 4 + 2}" cy="{n // 10 * 4 + 2}" r="1.5" fill="gold"/>' for n in range(100))
CARD = """
size: 60x60mm
front:
  stack:
    - {%s, size: 60mm}
    - {padding: "{{ top }} 5 5 5", column: [{text: "Card {{ top }}", color: white}]}
"""


def face_with(root, box="image: a.svg", top=5, bleed=0, body=DOTS):
    files = {"a.svg": svg(f'{ALL}fill="navy"/>{body}'), "icons/a.svg": svg(body)}
    laid = lay_out(root, CARD % box, f"top: {top}", files, bleed)
    assert not laid.problems
    return laid.leaves[0].front


def curves_stored(faces):
    with pikepdf.open(io.BytesIO(write_pdf([face_page(face, face.bleed) for face in faces], title=""))) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/BBox" in each]
        return sum(len(pikepdf.parse_content_stream(each, "c")) for each in (*pdf.pages, *streams))


def unshared(ops):
    return tuple(op._replace(ops=unshared(op.ops)) if isinstance(op, Group) else op for op in ops)


@pytest.mark.parametrize("box", ["image: a.svg", "icon: a"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_it_is_stored_once(tmp_path, box, bleed):
    faces = [face_with(tmp_path, box, top, bleed) for top in (5, 21, 38)]
    faces[1] = pickle.loads(pickle.dumps(faces[1]))  # as from another core
    assert curves_stored(faces) == 400
    # In low ink a dot may become a white shape and its outline.
    assert 400 <= curves_stored(map(low_ink, faces)) <= 800


def test_also_round_a_bitmap(tmp_path):
    body = f'<g opacity=".9">{DOTS}<image width="9" href="{EMBEDDED}"/>{DOTS}</g>'
    assert curves_stored([face_with(tmp_path, top=top, body=body) for top in (5, 21)]) == 400


def test_it_looks_as_it_would_unshared(tmp_path):
    face = face_with(tmp_path)
    plain = Face(face.size, unshared(face.ops))
    assert render(face, 3).tobytes() == render(plain, 3).tobytes()
    assert ink(render(low_ink(face), 3)) == pytest.approx(ink(render(low_ink(plain), 3)), rel=0.02)


def test_an_edit_inside_it_changes_the_look(tmp_path):
    edited = DOTS.replace("gold", "red", 1)
    assert face_with(tmp_path).look == face_with(tmp_path).look != face_with(tmp_path, body=edited).look
    assert SharedOps([Group(())]) != SharedOps([Group((), opacity=0.5)])
