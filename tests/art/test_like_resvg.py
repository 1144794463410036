"""Whatever our reader takes on, it draws as resvg does."""

from tests.art.random_svgs import difference, random_svg


def test_random_drawings():
    found = {seed: difference(random_svg(seed)) for seed in (*range(160), 577)}
    assert {seed: pixels for seed, pixels in found.items() if pixels} == {}
    assert sum(pixels == 0 for pixels in found.values()) > 60, "too few were drawn by our reader to tell"
