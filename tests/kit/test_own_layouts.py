import shutil

import pytest

import kitgen
from kitgen.kit.own_layouts import has_own_layouts
from kitgen.sources.files import KitFiles
from tests.output.kits import FLOOD, texts


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("kit.yaml", False),
        ("layouts/parts/scenery.yaml", False),
        ("layouts/parts/pine.yaml", False),
        ("layouts/my-guide.yaml", True),
        ("layouts/styles.yaml", True),
        ("layouts/parts/page-footer.yaml", True),
        ("Layouts/Parts/Guide-Events.YML", True),
    ],
)
def test_which_files_count_as_a_kits_own_layouts(write, name, expected):
    assert has_own_layouts(KitFiles(write({name: ""}))) == expected


def test_a_kits_own_guide_can_print_the_text_of_its_cards(write, tmp_path):
    shutil.copytree(FLOOD, tmp_path / "kit")
    part = 'box: {column: [{each: "{{ events }}", as: event, text: "Read out: {{ event.text }}"}]}'
    kit = kitgen.load_kit(write({"layouts/parts/guide-events.yaml": part}))
    guide = " ".join(texts(kitgen.build(kit, tmp_path / "out", only="guides/gm").folder / "guides.pdf"))
    text = kit.games["crisis"].content.events[0].text
    assert text and f"Read out: {text}" in guide
