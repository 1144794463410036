"""The pages that measure a printer's scale, how far its backs drift, and how a stack goes back into its tray."""

from dataclasses import replace

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.model import Kit
from kitgen.kit.print_flags import print_options_for
from kitgen.kit.theme import load_theme
from kitgen.kit.words import built_in_words
from kitgen.model.geometry import moved
from kitgen.model.lengths import millimetres
from kitgen.model.page import Page
from kitgen.model.print_options import BACKS_BEHIND, FLIPS
from kitgen.model.problems import KitError, error, has_errors
from kitgen.model.request import PrintFlags
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles
from kitgen.writers.pdf.document import write_pdf


def calibration_pdf(kit: Kit | None, flags: PrintFlags, landscape: bool = False) -> bytes:
    """In the wording and with the print options of the kit, where one is named. Raises KitError."""
    kit = kit or _empty_kit()
    options = print_options_for(kit, flags)
    sides = options.sides if options.sides in BACKS_BEHIND else "duplex"
    maker = PaperworkMaker(engine_for(kit), options)
    offset = [millimetres(length) for length in options.back_offset] if any(options.back_offset) else []
    pages = maker.pages("calibration", {"sides": sides, "back_offset": offset}, landscape)
    stack_pages = _stack_pages(maker, options.reverse_backs) if sides == "manual" else []
    problems = [*kit.problems, *maker.problems]
    if maker.paper != options.paper:
        message = f"paper of {options.paper} is too small for the calibration page"
        problems.append(error("paper-too-small", message, hint="use --paper a4 or letter, or a larger size"))
    if has_errors(problems):
        raise KitError(problems)
    backs = [_shifted(page, *options.back_offset) for page in pages[1:]]
    title = kit.variables["words"]["printing"]["calibration"]["title"]
    return write_pdf([*stack_pages, *pages[:1], *backs], title=title, duplex=FLIPS.get(sides))


def _stack_pages(maker: PaperworkMaker, is_reversed: bool) -> list[Page]:
    """Two fronts, and then their backs in the order that a build would put them in."""
    sheets = [maker.pages("calibration-stack", {"sheet": number, "reversed": is_reversed}) for number in (1, 2)]
    backs = [page for sheet in (reversed(sheets) if is_reversed else sheets) for page in sheet[1:]]
    return [*(page for sheet in sheets for page in sheet[:1]), *backs]


def _shifted(page: Page, right: float, down: float) -> Page:
    placed = tuple(each._replace(matrix=each.matrix.then(moved(right, down))) for each in page.placed)
    return replace(page, placed=placed)


def _empty_kit() -> Kit:
    """It has the built-in theme and wording, and nothing else."""
    not_given = dict.fromkeys(("preset", "event", "room"))
    variables = {"title": "", "theme": load_theme(None, []), "words": built_in_words(), "rules": {}, **not_given}
    return Kit("", "", KitFiles(bundled.ROOT), (), (), variables)
