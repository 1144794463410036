import shutil

import pytest

import kitgen
from kitgen.kit.own_layouts import own_layouts_may_read
from kitgen.sources.files import KitFiles
from tests.output.kits import FLOOD, texts


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"kit.yaml": "{{ event.text }}"}, False),
        ({"layouts/a.yaml": 'front: {text: "{{ context }} {{ text_size }}"}', "layouts/notes.txt": "text"}, False),
        ({"layouts/a.yaml": 'front: {text: "{{ event.text }}"}'}, True),
        ({"layouts/parts/a.YML": "{{ events | map(attribute='text') }}"}, True),
        ({"layouts/styles.yaml": "{{ event['text'] }}".encode("utf-16")}, True),
        ({"layouts/parts/guide/a.yaml": ""}, True),
        ({"layouts/a.yaml": b"\0\1\2\xff"}, True),
    ],
)
def test_whether_a_layout_may_read_a_field(write, files, expected):
    assert own_layouts_may_read(KitFiles(write(files)), "text") == expected


def test_a_kits_own_guide_can_print_the_text_of_its_cards(write, tmp_path):
    shutil.copytree(FLOOD, tmp_path / "kit")
    part = 'box: {column: [{each: "{{ events }}", as: event, text: "Read out: {{ event.text }}"}]}'
    kit = kitgen.load_kit(write({"layouts/parts/guide-events.yaml": part}))
    guide = " ".join(texts(kitgen.build(kit, tmp_path / "out", only="guides/gm").folder / "guides.pdf"))
    text = kit.games["crisis"].content.events[0].text
    assert text and f"Read out: {text}" in guide
