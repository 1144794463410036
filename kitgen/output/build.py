"""A build from end to end: load, lay out, impose, write, publish."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kitgen.impose.documents import Document, arrange, paper_problems
from kitgen.kit.laid_kit import LaidKit, engine_for, lay_out_kit
from kitgen.kit.source import Source, print_options
from kitgen.model.collector import collector_paused
from kitgen.model.laid_out import Batch
from kitgen.model.page import Page
from kitgen.model.print_options import FLIPS, PrintOptions
from kitgen.model.problems import KitError, Problem, has_errors
from kitgen.model.progress import Progress, silent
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
class Job:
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
    source: Source,
    flags: Mapping[str, object],
    output: Path | None = None,
    only: Sequence[str] = (),
    changed: bool = False,
    progress: Progress = silent,
) -> Built:
    """Raises KitError with all that was found, and then nothing was written."""
    with collector_paused():
        folder = source.output_folder(output)
        record = read_record(folder) if changed else None
        laid = load_and_lay_out(source, flags, progress)
        # After an error pieces may be missing, and would be taken for unknown or removed ones.
        partial = (only or changed) and not has_errors(laid.problems)
        reprint = plan_reprint(laid.batches, only, record) if partial else None
        if reprint:
            differing = laid.kit.waive(mismatches(earlier_options(folder), laid.options))
            laid = replace(laid, problems=(*laid.problems, *differing))
        if reprint and not reprint.swaps:
            return Built(folder, (), laid.problems)
        job = prepare(laid, reprint, progress)
        target, clear = (subfolder(folder, REPRINT), ()) if reprint else (folder, (REPRINT,))
        # All in memory first, so that even a build that is killed outright most likely leaves nothing behind.
        files = list(job_files(job, progress))
        publish(target, files, kit_root=laid.kit.files.root, clear=clear)
        return Built(target, tuple(pdf.file for pdf in job.pdfs), job.problems)


def check_kit(source: Source, flags: Mapping[str, object], progress: Progress = silent) -> list[Problem]:
    with collector_paused():
        try:
            return list(prepare(load_and_lay_out(source, flags, progress), None, progress).problems)
        except KitError as failure:
            return list(failure.problems)


def load_and_lay_out(source: Source, flags: Mapping[str, object], progress: Progress = silent) -> LaidKit:
    """`flags` are print options as typed, None where not given. Raises KitError only if nothing can be laid out."""
    kit = source.load(flags.get("players"))
    return lay_out_kit(kit, print_options(kit, flags), engine_for(kit, source.fonts), progress)


def prepare(laid: LaidKit, reprint: Reprint | None = None, progress: Progress = silent) -> Job:
    """Imposes the kit, or a reprint of it, and lays out its captions and instructions. Raises KitError."""
    batches = reprint.batches if reprint else laid.batches
    problems = [*laid.problems, *paper_problems(batches, laid.options)]
    if any(problem.code == "paper-too-small" for problem in problems):
        # The pages that kitgen derives overflow only for want of paper, and nobody can mend their text.
        derived = {batch.piece.id for batch in batches if batch.laid.page and batch.piece.source is None}
        problems = [each for each in problems if each.code != "overflow" or each.piece not in derived]
    if has_errors(problems):
        raise KitError(problems)
    documents = arrange(batches, laid.options)
    stationery = Stationery(laid.engine, laid.options)
    if reprint:
        pages = slip_pages(laid, documents, reprint.swaps, stationery)
    else:
        pages = plan_pages(laid, documents, stationery)
    pdfs = [Pdf(OutputFile(SLIP if reprint else PLAN, len(pages), len(pages), "fronts", "paper"), pages)]
    for document in documents:
        pdfs.append(Pdf(output_file(document), captioned_pages(document, stationery)))
        progress("arranging sheets", len(pdfs) - 1, len(documents))
    problems = list(dict.fromkeys([*problems, *laid.kit.waive(stationery.problems)]))
    if has_errors(problems):
        raise KitError(problems)
    return Job(laid.kit.title, laid.options, tuple(pdfs), batches, documents, reprint, tuple(problems))


def job_files(job: Job, progress: Progress = silent) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each PDF, one at a time, and then of the manifest."""
    total, before = sum(len(pdf.pages) for pdf in job.pdfs), 0
    for pdf in job.pdfs:
        yield pdf.file.path, pdf_bytes(job, pdf, _part_of(progress, before, total))
        before += len(pdf.pages)
    more: dict[str, object] = {"print": typed_options(job.options)}
    if job.reprint:
        more |= {"only": job.reprint.only, "record": [piece._asdict() for piece in job.reprint.record]}
    yield MANIFEST, manifest([pdf.file for pdf in job.pdfs], job.batches, job.documents, more)


def pdf_bytes(job: Job, pdf: Pdf, progress: Progress = silent) -> bytes:
    from kitgen.writers.pdf.document import write_pdf

    title = f"{job.title}: {pdf.file.path.removesuffix('.pdf')}"
    return write_pdf(pdf.pages, title=title, duplex=FLIPS.get(pdf.file.sides), progress=progress)


def _part_of(progress: Progress, before: int, total: int) -> Progress:
    return lambda _, done, __: progress("writing pages", before + done, total)
