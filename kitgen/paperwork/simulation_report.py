"""The simulation's summary as a PDF with bar charts, drawn by the `report` layout."""

from collections.abc import Mapping
from typing import Any

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.model import Kit
from kitgen.kit.print_flags import print_options_for
from kitgen.model.problems import KitError, has_errors
from kitgen.model.request import PrintFlags
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.writers.pdf.document import write_pdf


def report_pdf(kit: Kit, summary: Mapping[str, Any]) -> bytes:
    """On the kit's paper and in its wording. The summary must have its sweeps. Raises KitError."""
    maker = PaperworkMaker(engine_for(kit), print_options_for(kit, PrintFlags()))
    pages = maker.pages("report", summary)
    if has_errors(maker.problems):
        raise KitError(maker.problems)
    return write_pdf(pages, title=f"{kit.title}: {kit.variables['words']['report']['label']}")
