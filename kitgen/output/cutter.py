"""The export for a cutting machine. It needs sheets, so it stands here and not beside the other targets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kitgen.impose.booklet import bind
from kitgen.impose.documents import Document, arrange
from kitgen.impose.machine import MARK_INSET
from kitgen.impose.paper_checks import paper_problems
from kitgen.impose.sheet import Placement
from kitgen.impose.sheets import fits
from kitgen.kit.laid_kit import LaidKit
from kitgen.model.die import Die, named_outline
from kitgen.model.laid_out import Batch
from kitgen.model.lengths import millimetres
from kitgen.model.print_options import FLIPS, PrintOptions
from kitgen.model.problems import Problem, error, note, quoted, warning
from kitgen.model.request import ExportOptions
from kitgen.paperwork.captions import captioned_pages
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.writers.exports.cut_files import dxf_bytes, svg_bytes
from kitgen.writers.exports.interface import ExportFile, ExportRun, Pack, Target

_CORNER_RADIUS = 3.0
_NARROWEST_CARD, _LONGEST_CARD = 40, 140


def cutter_target(laid_kit: LaidKit, paperwork: PaperworkMaker) -> Target:
    cutter = _Cutter(laid_kit, replace(laid_kit.options, for_cutter=True, nest=False, group_by="deck"), paperwork)
    return Target(cutter.write, check=cutter.check)


@dataclass(frozen=True)
class _Cutter:
    laid_kit: LaidKit
    options: PrintOptions
    paperwork: PaperworkMaker

    def check(self, packs: Sequence[Pack], _: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
        options = self.options
        cut_out = [pack for pack in packs if not self._stays_whole(pack)]
        problems = paper_problems(self._batches(cut_out), replace(options, for_cutter=False))
        if options.sides == "fold":
            message = "a machine cannot cut pieces that are folded on to their backs"
            problems.append(error("bad-value", message, hint="give --sides duplex, manual or fronts"))
        if options.margin > MARK_INSET:
            marks = f"the machine's marks lie {millimetres(MARK_INSET)} mm from the paper's edge"
            message = f"{marks}, inside the margin of {millimetres(options.margin)} mm"
            problems.append(warning("marks-in-margin", message, hint="check on one sheet that all three are printed"))
        made = [pack for pack in cut_out if fits(pack.size, options)]
        refused = {problem.piece for problem in problems}
        for pack in packs:
            if not (pack in made or any(card.piece.id in refused for card in pack.cards)):
                is_part = any(other.deck == pack.deck for other in made)
                problems.append(_skipped(pack, is_part, self._stays_whole(pack)))
        return made, problems

    def write(self, packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
        from kitgen.writers.pdf.document import write_pdf

        stems = {pack.deck.id: pack.stem for pack in packs}
        for document in arrange(self._batches(packs), self.options):
            deck = document.origins[0].batch.piece.deck
            pdf = write_pdf(
                captioned_pages(document, self.paperwork),
                title=f"{run.title}: {deck.name or deck.id}",
                duplex=FLIPS.get(document.sides),
                picture_dpi=self.options.picture_dpi,
                progress=run.progress,
            )
            yield ExportFile(document.path, pdf, deck.id)
            for number, sheet in enumerate(document.sheets, 1):
                dies = [_die_on_sheet(document, placement) for placement in sheet.front.placements]
                name = f"{stems[deck.id]}-sheet-{number}"
                yield ExportFile(f"{name}.svg", svg_bytes(sheet.size, dies), deck.id)
                yield ExportFile(f"{name}.dxf", dxf_bytes(sheet.size, dies), deck.id)

    def _stays_whole(self, pack: Pack) -> bool:
        """Whether a build prints it on sheets that nobody cuts, or that are folded."""
        if pack.deck.binding == "pages" and not pack.is_page:
            return not fits(pack.size, replace(self.options, for_cutter=False))
        return pack.is_page or pack.deck.binding == "booklet"

    def _batches(self, packs: Sequence[Pack]) -> list[Batch]:
        """A document has page 2 behind page 1, as in a build."""
        pieces = {card.piece.id for pack in packs for card in pack.cards}
        return bind(
            [batch for batch in self.laid_kit.batches if batch.piece.id in pieces], self.laid_kit.options
        ).batches


def _die_on_sheet(document: Document, placement: Placement) -> Die:
    """A card whose layout has no die gets rounded corners, and any other such piece square ones."""
    face = placement.placed.face
    die = face.die
    if die is None:
        has_card_size = min(face.size) >= _NARROWEST_CARD and max(face.size) <= _LONGEST_CARD
        if has_card_size and document.stock == "card":
            die = Die("rounded", named_outline("rounded", face.size, _CORNER_RADIUS))
        else:
            die = Die("rectangle", named_outline("rectangle", face.size))
    return die.transformed(placement.placed.matrix)


def _skipped(pack: Pack, is_part: bool, stays_whole: bool) -> Problem:
    what = f"{'part of deck' if is_part else 'deck'} {quoted(pack.deck.id)} is skipped"
    if pack.deck.binding == "booklet":
        return note("skipped-deck", f"{what}: a booklet is folded from whole sheets", hint="print it with kitgen build")
    if stays_whole:
        return note("skipped-deck", f"{what}: its pages are not cut out", hint="print it with kitgen build")
    message = f"{what}: {pack.size} does not fit between the machine's marks"
    hint = "use larger paper; or print it with kitgen build, and cut it by hand"
    if pack.is_board or not pack.deck.location:
        return note("skipped-deck", message, hint=hint)
    return warning("skipped-deck", message, pack.deck.location, hint)
