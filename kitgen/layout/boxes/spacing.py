"""Shares out the room that is left along a row or column."""

ALONG = {"start": 0.0, "stretch": 0.0, "baseline": 0.0, "center": 0.5, "end": 1.0}


def spread(justify: str, spare: float, count: int) -> tuple[float, float]:
    """The room before the first child, and the extra room between each two."""
    if spare <= 0 or not count:
        return 0, 0
    if justify == "space-between":
        return 0, spare / max(1, count - 1)
    if justify == "space-around":
        return spare / count / 2, spare / count
    if justify == "space-evenly":
        return spare / (count + 1), spare / (count + 1)
    return spare * ALONG[justify], 0


def share_out(room: float, sizes: list[float], least: list[float], grow: list[float]) -> list[float]:
    """Fits sizes to a room. Those that grow divide what the others leave; if it is short, all give way to `least`."""
    sizes = [low if weight else size for size, low, weight in zip(sizes, least, grow, strict=True)]
    excess = sum(sizes) - room
    if excess > 0:
        give = sum(sizes) - sum(least)
        share = min(1, excess / give) if give > 0 else 0
        return [size - (size - low) * share for size, low in zip(sizes, least, strict=True)]
    growing = {index for index, weight in enumerate(grow) if weight}
    while growing:
        taken = sum([size for index, size in enumerate(sizes) if index not in growing])
        unit = (room - taken) / sum([grow[index] for index in growing])
        roomy = {index for index in growing if grow[index] * unit >= least[index]}
        if len(roomy) == len(growing):
            for index in growing:
                sizes[index] = grow[index] * unit
            break
        growing = roomy
    return sizes
