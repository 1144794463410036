"""What each reference picture shows. A picture's name is its layout's, then perhaps a dot and which case it is."""

from pathlib import Path
from typing import NamedTuple

from tests.net.paper import Box, face, whole_page

REFERENCES = Path(__file__).parent / "references"


class PieceView(NamedTuple):
    recipe: str
    piece: str
    side: str = "front"
    leaf: int = 1
    tile: str | None = None

    def area(self, output):
        return face(output, self.piece, self.side, self.leaf, self.tile)


class PageView(NamedTuple):
    recipe: str
    file: str
    page: int = 1
    part: Box | None = None

    def area(self, output):
        area = whole_page(output / self.file, self.page)
        return area._replace(box=self.part or area.box)


def both_sides(name, recipe, piece):
    return {name: PieceView(recipe, piece), f"{name}.back": PieceView(recipe, piece, "back")}


VIEWS = {
    # The games' pieces, in the built-in look
    **both_sides("role", "flood", "roles/engineer"),
    **both_sides("crisis", "flood", "crises/weir-overtopped"),
    **both_sides("event", "flood", "events/pumps-fail"),
    **both_sides("milestone", "flood", "milestones/mast-repaired"),
    **both_sides("mode", "flood", "modes/radio"),
    **both_sides("reference-crisis", "flood", "reference/crisis"),
    **both_sides("reference-round", "flood", "reference/round"),
    **both_sides("reference-levels", "flood", "reference/levels"),
    **both_sides("reference-story-points", "flood", "reference/story-points"),
    **both_sides("character", "flood", "characters/the-lock-keeper"),
    "character.blank": PieceView("flood", "characters/blank"),
    "token.resource": PieceView("flood", "tokens/resource"),
    "token.locked": PieceView("flood", "tokens/locked"),
    "token.complication": PieceView("flood", "tokens/complication"),
    "token.round": PieceView("flood", "tokens/round"),
    "token.story-point": PieceView("flood", "tokens/story-point"),
    "map.first-tile": PieceView("flood", "maps/riverside", tile="A1"),
    "map.last-tile": PieceView("flood", "maps/riverside", tile="B2"),
    "mat": PieceView("flood", "mats/town"),
    "slip": PieceView("flood", "slips/town"),
    "tent": PieceView("flood", "tents/engineer"),
    "sign": PieceView("flood", "signs/town"),
    "host-guide.one-table": PieceView("flood", "guides/gm"),
    "host-guide.script": PieceView("flood", "guides/gm", leaf=2),
    "host-guide.endings": PieceView("flood", "guides/gm", leaf=3),
    "guide.page-1": PieceView("flood", "guides/gm", leaf=4),
    "guide.page-2": PieceView("flood", "guides/gm", leaf=5),
    "guide.page-3": PieceView("flood", "guides/gm", leaf=6),
    "tracker": PieceView("flood", "guides/tracker"),
    "greeter": PieceView("flood", "guides/greeter"),
    "large-role": PieceView("flood-large-print", "large-print/role-engineer"),
    "large-actions": PieceView("flood-large-print", "large-print/actions"),
    "large-crises": PieceView("flood-large-print", "large-print/crises-riverside"),
    "envelope": PieceView("flood", "envelopes/town"),
    **both_sides("finished-face", "finished", "finished/harbor"),
    # Pieces for any game
    "round-token": PieceView("pieces", "coins/gold"),
    **both_sides("hex-tile", "pieces", "tiles/oasis"),
    "standee": PieceView("pieces", "figures/first-player"),
    "tuck-box": PieceView("pieces", "box/box"),
    "document": PieceView("document", "rules/rules"),
    "document.page-2": PieceView("document", "rules/rules", "back"),
    # The automatic layout
    "auto": PieceView("automatic", "automatic/ember-fox"),
    "auto.list": PieceView("automatic", "automatic/low-tide"),
    "auto.long": PieceView("automatic", "automatic/the-cartographer-of-the-seven-drowned-provinces"),
    "auto.title-only": PieceView("automatic", "automatic/pass"),
    "auto.mini": PieceView("automatic-mini", "automatic/ember-fox"),
    # Paperwork
    "print-plan": PageView("flood", "print-plan.pdf"),
    "rooms-plan": PageView("rooms", "print-plan.pdf"),
    "cutting-guide": PageView("flood", "print-plan.pdf", 2),
    "reprint-slip": PageView("flood-reprint", "reprint/reprint.pdf"),
    "sheet-caption": PageView("flood", "roles.pdf", 1, Box(55, 280, 155, 297)),
    "sheet-caption.back": PageView("flood", "roles.pdf", 2, Box(55, 280, 155, 297)),
    "sheet-caption.tile": PageView("flood", "maps.pdf", 1, Box(100, 180, 200, 195)),
    "tile-label": PageView("flood", "maps.pdf", 1, Box(235, 75, 260, 135)),
    "calibration": PageView("calibration", "calibration.pdf"),
    "calibration-stack": PageView("manual-calibration", "calibration.pdf"),
    "calibration-stack.back": PageView("manual-calibration", "calibration.pdf", 3),
    "calibration.back": PageView("calibration", "calibration.pdf", 2),
    "order-sheet": PageView("shop", "order-sheet.pdf"),
    "plain-back": PageView("shop", "cards.pdf", 2),
    "report": PageView("report", "report.pdf"),
    "stats-report": PageView("stats", "stats.pdf"),
    # The bundled kits' own look
    **both_sides("role.blucifer", "blucifer-winter", "roles/line-chief"),
    "role.blucifer.spare": PieceView("blucifer-winter", "roles/flight-medic"),
    **both_sides("crisis.blucifer", "blucifer-winter", "crises/substation"),
    "crisis.blucifer.long-title": PieceView("blucifer-winter", "crises/full-station"),
    **both_sides("event.blucifer", "blucifer-winter", "events/hard-freeze"),
    "milestone.blucifer": PieceView("blucifer-winter", "milestones/on-the-air"),
    "tent.blucifer": PieceView("blucifer-winter", "tents/plow-driver"),
    "sign.blucifer": PieceView("blucifer-winter", "signs/foothills"),
    "map.blucifer": PieceView("blucifer-winter", "maps/central", tile="A1"),
    "character.blucifer": PieceView("blucifer-winter", "characters/marguerite"),
    "host-guide.blucifer": PieceView("blucifer-winter", "guides/host"),
    "story-scene.blucifer": PieceView("blucifer-winter", "scene/scene"),
    **both_sides("card.limpet-bay", "limpet-bay", "cards/big-breaker"),
    "hex-tile.limpet-bay": PieceView("limpet-bay", "tiles/weed"),
    "round-token.limpet-bay": PieceView("limpet-bay", "shells/pearl"),
    "standee.limpet-bay": PieceView("limpet-bay", "figures/pinch"),
    "tuck-box.limpet-bay": PieceView("limpet-bay", "box/box"),
    "document.limpet-bay": PieceView("limpet-bay", "rules/rules", leaf=1),
    **both_sides("stall", "free-deck", "cards/noodle-cart"),
    # Kits from release 1, which must go on looking as they did
    **both_sides("release-1.good", "own-layouts", "goods/salt"),
    "release-1.good.jpeg": PieceView("own-layouts", "goods/pepper"),
    "release-1.good.blanks": PieceView("own-layouts", "goods/tin"),
    "release-1.relic": PieceView("own-layouts", "relics/bell"),
    **both_sides("release-1.tale", "own-layouts", "tales/calm"),
    "release-1.tale.continued": PieceView("own-layouts", "tales/crossing", leaf=2),
    **both_sides("release-1.coin", "own-layouts", "coins/ten"),
    "release-1.ledger": PieceView("own-layouts", "ledgers/spring"),
    "release-1.ledger.continued": PieceView("own-layouts", "ledgers/spring", leaf=2),
    "release-1.chart": PieceView("own-layouts", "charts/coast"),
    "release-1.from-spreadsheet": PieceView("from-spreadsheet", "cards/ember-fox"),
    "release-1.from-spreadsheet.picture": PieceView("from-spreadsheet", "cards/safe-harbor"),
}


def draw(name, builds):
    """The picture as kitgen prints it now. Small pieces have the smallest type, and get more pixels."""
    view = VIEWS[name]
    area = view.area(builds.output(view.recipe))
    is_small = area.box.width * area.box.height < 100 * 130
    return area.picture(pixels_a_mm=5 if is_small else 4, oversampling=5)
