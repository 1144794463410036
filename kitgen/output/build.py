"""A build from end to end: lay out, impose, write, publish."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kitgen.impose.documents import Document, arrange, paper_problems
from kitgen.kit.laid_kit import LaidKit, engine_for, lay_out_kit
from kitgen.kit.model import Kit
from kitgen.kit.print_flags import print_options_for
from kitgen.model.laid_out import Batch
from kitgen.model.page import Page
from kitgen.model.print_options import FLIPS, PrintOptions
from kitgen.model.problems import KitError, Problem, has_errors
from kitgen.model.progress import Progress, silent
from kitgen.model.request import Destination, PrintFlags
from kitgen.output.manifest import OutputFile, manifest, output_file
from kitgen.output.publish import MANIFEST, REPRINT, publish, subfolder
from kitgen.output.record import earlier_options, read_record
from kitgen.output.reprint import Reprint, plan_reprint
from kitgen.output.reprint_options import mismatches, typed_options
from kitgen.paperwork.captions import captioned_pages
from kitgen.paperwork.instructions import plan_pages, slip_pages
from kitgen.paperwork.stationery import Stationery

PLAN = "print-plan.pdf"
SLIP = "reprint.pdf"


class Pdf(NamedTuple):
    file: OutputFile
    pages: Sequence[Page]


@dataclass(frozen=True)
class PreparedBuild:
    """A build that lacks only its writing."""

    title: str
    options: PrintOptions
    pdfs: tuple[Pdf, ...]
    """The print plan or the reprint slip comes first."""
    batches: Sequence[Batch]
    documents: Sequence[Document]
    reprint: Reprint | None
    problems: tuple[Problem, ...]
    """Warnings and notes."""


@dataclass(frozen=True)
class Built:
    folder: Path
    files: tuple[OutputFile, ...]
    """The PDFs in `folder`. Empty if only changes were asked for, and there were none."""
    problems: tuple[Problem, ...]
    """Warnings and notes."""


def build_kit(
    kit: Kit,
    flags: PrintFlags,
    destination: Destination,
    only: Sequence[str] = (),
    changed: bool = False,
    progress: Progress = silent,
) -> Built:
    """Raises KitError with all that was found, and then nothing was written."""
    folder = destination.folder or usual_folder(kit.name)
    record = read_record(folder) if changed else None
    laid_kit = lay_out(kit, flags, progress)

    reprint = None
    # After an error pieces may be missing, and would be taken for unknown or removed ones.
    if (only or changed) and not has_errors(laid_kit.problems):
        reprint = plan_reprint(laid_kit.batches, only, record)
        differing = kit.waive(mismatches(earlier_options(folder), laid_kit.options))
        laid_kit = replace(laid_kit, problems=(*laid_kit.problems, *differing))
        if not reprint.swaps:
            return Built(folder, (), laid_kit.problems)

    prepared = prepare_build(laid_kit, reprint, progress)
    # All in memory first, so that even a build that is killed outright most likely leaves nothing behind.
    files = list(build_files(prepared, progress))
    if reprint:
        folder = subfolder(folder, REPRINT)
    publish(folder, files, kit_root=kit.files.root, clear=() if reprint else (REPRINT,))
    return Built(folder, tuple(pdf.file for pdf in prepared.pdfs), prepared.problems)


def usual_folder(kit_name: str) -> Path:
    return Path("output", kit_name)


def lay_out(kit: Kit, flags: PrintFlags, progress: Progress = silent) -> LaidKit:
    """Raises KitError only if nothing can be laid out."""
    return lay_out_kit(kit, print_options_for(kit, flags), engine_for(kit), progress)


def prepare_build(laid_kit: LaidKit, reprint: Reprint | None = None, progress: Progress = silent) -> PreparedBuild:
    """Imposes the kit, or a reprint of it, and lays out its captions and instructions. Raises KitError."""
    batches = reprint.batches if reprint else laid_kit.batches
    problems = [*laid_kit.problems, *paper_problems(batches, laid_kit.options)]
    if any(problem.code == "paper-too-small" for problem in problems):
        # The pages that kitgen derives overflow only for want of paper, and nobody can mend their text.
        derived = {batch.piece.id for batch in batches if batch.laid.page and batch.piece.source is None}
        problems = [each for each in problems if each.code != "overflow" or each.piece not in derived]
    if has_errors(problems):
        raise KitError(problems)
    documents = arrange(batches, laid_kit.options)
    stationery = Stationery(laid_kit.engine, laid_kit.options)
    if reprint:
        pages = slip_pages(laid_kit, documents, reprint.swaps, stationery)
    else:
        pages = plan_pages(laid_kit, documents, stationery)
    pdfs = [Pdf(OutputFile(SLIP if reprint else PLAN, len(pages), len(pages), "fronts", "paper"), pages)]
    for document in documents:
        pdfs.append(Pdf(output_file(document), captioned_pages(document, stationery)))
        progress("arranging sheets", len(pdfs) - 1, len(documents))
    problems = list(dict.fromkeys([*problems, *laid_kit.kit.waive(stationery.problems)]))
    if has_errors(problems):
        raise KitError(problems)
    return PreparedBuild(
        laid_kit.kit.title, laid_kit.options, tuple(pdfs), batches, documents, reprint, tuple(problems)
    )


def build_files(prepared: PreparedBuild, progress: Progress = silent) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each PDF, one at a time, and then of the manifest."""
    total, before = sum(len(pdf.pages) for pdf in prepared.pdfs), 0
    for pdf in prepared.pdfs:
        yield pdf.file.path, pdf_bytes(prepared, pdf, _part_of(progress, before, total))
        before += len(pdf.pages)
    more: dict[str, object] = {"print": typed_options(prepared.options)}
    if prepared.reprint:
        more |= {"only": prepared.reprint.only, "record": [piece._asdict() for piece in prepared.reprint.record]}
    yield MANIFEST, manifest([pdf.file for pdf in prepared.pdfs], prepared.batches, prepared.documents, more)


def pdf_bytes(prepared: PreparedBuild, pdf: Pdf, progress: Progress = silent) -> bytes:
    from kitgen.writers.pdf.document import write_pdf

    title = f"{prepared.title}: {pdf.file.path.removesuffix('.pdf')}"
    return write_pdf(pdf.pages, title=title, duplex=FLIPS.get(pdf.file.sides), progress=progress)


def _part_of(progress: Progress, before: int, total: int) -> Progress:
    return lambda _, done, __: progress("writing pages", before + done, total)
