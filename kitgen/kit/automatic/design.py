"""What all the cards of an automatic deck have in common: `kit.auto.design` in layouts/auto.yaml."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DeckDesign:
    """Sizes of type are in points, and other lengths in millimeters. `measuring.py` finds them."""

    name_size: float = 17
    name_lines: int = 2
    name_height: float = 0
    tab_height: float = 0
    emblem_size: float = 0
    image_height: float = 35
    min_image_height: float = 12

    figures_per_row: int = 3
    figures_grow: int = 0
    """1 where the figures are all that a card has to fill it."""
    label_size: float = 7.5
    value_size: float = 17

    has_body: bool = True
    text_font: str = "body"
    text_align: str = "start"
    panel_padding: float = 2
    text_size: float = 9.5
    detail_size: float = 8.5
    """Of the labelled lines and the flavor."""
    min_text_size: float = 8

    has_back: bool = False
    back_has_text: bool = False
    back_size: float = 18

    draws_front: bool = True
    """False under a layout with a front of its own, for which nothing is measured."""
    spare_headers: tuple[str, ...] = ()
    """What to suggest for `--skip` if cards continue."""
