"""A build from end to end: lay out, impose, write, publish."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from kitgen.impose.booklet import bind
from kitgen.impose.documents import Document, arrange, cards_in_a_copy
from kitgen.impose.one_file import in_one_file
from kitgen.impose.paper_checks import paper_problems
from kitgen.kit.cache.pdfs import kept_or_written
from kitgen.kit.cache.pieces import PieceCache, open_cache
from kitgen.kit.laid_kit import LaidKit, engine_for, lay_out_kit
from kitgen.kit.model import Kit
from kitgen.kit.print_flags import print_options_for
from kitgen.layout.engine import Setup
from kitgen.model.cores import in_order
from kitgen.model.laid_out import Batch
from kitgen.model.page import Page
from kitgen.model.print_options import FLIPS, PrintOptions
from kitgen.model.problems import KitError, Problem, has_errors
from kitgen.model.progress import PICTURES_STEP, Progress, silent
from kitgen.model.request import Destination, PrintFlags
from kitgen.output.leftovers import clear_leftovers, reporting_too
from kitgen.output.manifest import OutputFile, manifest, output_file
from kitgen.output.on_paper import Recorder, by_piece, to_json
from kitgen.output.publish import publish, subfolder
from kitgen.output.record import earlier_options, read_record, unrecorded_reprint
from kitgen.output.reprint import Reprint, plan_reprint
from kitgen.output.reprint_options import mismatches, refuse_other_rooms, typed_options
from kitgen.output.selection import chosen_pieces, kit_with_only
from kitgen.output.stored import MANIFEST, REPRINT, sha256_of
from kitgen.paperwork.captions import file_pages
from kitgen.paperwork.effort import effort_of
from kitgen.paperwork.instructions import plan_pages, slip_pages
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.writers.shown_parts import has_image

PLAN = "print-plan.pdf"
SLIP = "reprint.pdf"


class Pdf(NamedTuple):
    file: OutputFile
    pages: Sequence[Page]


@dataclass(frozen=True)
class PreparedBuild:
    """A build that lacks only its writing."""

    kit: Kit
    options: PrintOptions
    pdfs: tuple[Pdf, ...]
    """The print plan or the reprint slip comes first."""
    batches: Sequence[Batch]
    documents: Sequence[Document]
    reprint: Reprint | None
    problems: tuple[Problem, ...]
    """Warnings and notes."""
    cache: PieceCache | None = None


@dataclass(frozen=True)
class Built:
    folder: Path
    files: tuple[OutputFile, ...]
    """The PDFs in `folder`. Empty if only changes were asked for, and there were none."""
    problems: tuple[Problem, ...]
    """Warnings and notes."""
    cuts: int = 0
    """Straight ones, by hand."""
    shapes: int = 0
    """Pieces to cut out along their outlines."""
    minutes: int = 0
    """About how long one person takes to cut and pack it all."""


def build_kit(
    kit: Kit,
    flags: PrintFlags,
    destination: Destination,
    only: Sequence[str] = (),
    changed: bool = False,
    progress: Progress = silent,
) -> Built:
    """For one room. Raises KitError with all that was found, and then nothing was written."""
    folder = destination.folder or usual_folder(kit.name)
    if only or changed:
        refuse_other_rooms(folder, 1)
    return write_build(
        prepare_for(kit, flags, folder, only, changed, progress), folder, destination.overwrite, progress
    )


def prepare_for(
    kit: Kit, flags: PrintFlags, folder: Path, only: Sequence[str], changed: bool, progress: Progress
) -> PreparedBuild | Built:
    """What there is to write in the folder, or an empty Built if nothing has changed. Raises KitError."""
    record = read_record(folder) if changed else None
    part = _part_to_reprint(kit, only, record or ()) if only else kit
    laid_kit = lay_out(part, flags, progress, with_hashes=True)

    reprint = None
    # After an error pieces may be missing, and would be taken for unknown or removed ones.
    if (only or changed) and not has_errors(laid_kit.problems):
        reprint = plan_reprint(laid_kit, only, record, folder)
        differing = kit.waive([*mismatches(earlier_options(folder), laid_kit.options, kit), *reprint.problems])
        laid_kit = replace(laid_kit, problems=(*laid_kit.problems, *differing))
        if not reprint.swaps:
            return Built(folder, (), (*laid_kit.problems, *unrecorded_reprint(folder, record or {})))
    return prepare_build(laid_kit, reprint, progress)


def write_build(prepared: PreparedBuild | Built, folder: Path, overwrite: bool, progress: Progress) -> Built:
    """Takes what `prepare_for` gives. Raises KitError, and then nothing was written."""
    if isinstance(prepared, Built):
        return replace(prepared, problems=(*prepared.problems, *clear_leftovers(folder)))
    # All in memory first, so that even a build that is killed outright most likely leaves nothing behind.
    files = list(build_files(prepared, progress))
    problems = [*prepared.problems, *clear_leftovers(folder)]
    with reporting_too(problems):
        if prepared.reprint:
            folder = subfolder(folder, REPRINT)
        inputs = data_files(prepared.kit)
        problems += publish(folder, files, overwrite=overwrite, clear_reprint=not prepared.reprint, inputs=inputs)
    effort = effort_of(prepared.documents)
    listed = tuple(pdf.file for pdf in prepared.pdfs)
    return Built(folder, listed, tuple(problems), effort.cuts, effort.shapes, effort.minutes)


def _part_to_reprint(kit: Kit, only: Sequence[str], printed_ids: Iterable[str]) -> Kit:
    wanted = chosen_pieces(kit, only, printed_ids)
    # A face-down deck is laid out whole, to see that a new card cannot be told from the others by its back.
    face_down = {piece.deck.id for piece in kit.pieces if piece.id in wanted and piece.deck.face_down}
    return kit_with_only(kit, wanted | {piece.id for piece in kit.pieces if piece.deck.id in face_down})


def data_files(kit: Kit) -> set[Path]:
    """The files that the kit's settings and pieces are typed in, which no output may ever replace."""
    names = {piece.source.location.file for piece in kit.all_pieces if piece.source is not None}
    files = {Path(name) for name in names}
    if kit.kit_file:
        files.add(kit.kit_file)
    return files


def usual_folder(kit_name: str) -> Path:
    return Path("output", kit_name)


def lay_out(kit: Kit, flags: PrintFlags, progress: Progress = silent, with_hashes: bool = False) -> LaidKit:
    """Raises KitError only if nothing can be laid out."""
    options = print_options_for(kit, flags)
    cache = open_cache(kit, Setup.of(options), with_hashes)
    engine = engine_for(kit, cache=cache)
    return lay_out_kit(kit, options, engine, progress, None, with_hashes, cards_in_a_copy, cache)


def prepare_build(laid_kit: LaidKit, reprint: Reprint | None = None, progress: Progress = silent) -> PreparedBuild:
    """Imposes the kit, or a reprint of it, and lays out its captions and instructions. Raises KitError."""
    try:
        return _prepared(laid_kit, reprint, progress)
    finally:
        if laid_kit.cache:  # after an error too, so that mending one card does not lay the others out again
            laid_kit.cache.save()


def _prepared(laid_kit: LaidKit, reprint: Reprint | None, progress: Progress) -> PreparedBuild:
    batches = reprint.batches if reprint else laid_kit.batches
    bound = bind(batches, laid_kit.options)
    problems = [*laid_kit.problems, *bound.notes, *paper_problems(bound.batches, laid_kit.options)]
    if any(problem.code == "paper-too-small" for problem in problems):
        # The pages that kitgen derives overflow only for want of paper, and nobody can mend their text.
        derived = {batch.piece.id for batch in batches if batch.laid.page and batch.piece.source is None}
        problems = [each for each in problems if each.code != "overflow" or each.piece not in derived]
    if has_errors(problems):
        raise KitError(problems)
    documents = arrange(bound.batches, laid_kit.options)
    if laid_kit.options.group_by == "one":
        documents = in_one_file(documents)
    paperwork = PaperworkMaker(laid_kit.engine, laid_kit.options, laid_kit.cache)
    if reprint:
        pages = slip_pages(laid_kit, documents, reprint.swaps, reprint.envelopes_on_paper, paperwork)
    else:
        pages = plan_pages(laid_kit, documents, paperwork)
    pdfs = [Pdf(OutputFile(SLIP if reprint else PLAN, len(pages), len(pages), "fronts", "paper"), pages)]
    files = [list(parts) for _, parts in groupby(documents, lambda document: document.path)]
    for parts in files:
        pdfs.append(Pdf(output_file(parts), file_pages(parts, paperwork)))
        progress("arranging sheets", len(pdfs) - 1, len(files))
    problems = list(dict.fromkeys([*problems, *laid_kit.kit.waive(paperwork.problems)]))
    if has_errors(problems):
        raise KitError(problems)
    kit, options, cache = laid_kit.kit, laid_kit.options, laid_kit.cache
    return PreparedBuild(kit, options, tuple(pdfs), batches, documents, reprint, tuple(problems), cache)


def build_files(prepared: PreparedBuild, progress: Progress = silent) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each PDF, and then of the manifest."""
    digests = {}
    for pdf, data in zip(prepared.pdfs, _pdfs_kept_or_written(prepared, progress), strict=True):
        digests[pdf.file] = sha256_of(data)
        yield pdf.file.path, data
    more = {"print": typed_options(prepared.options, prepared.kit), **_for_the_record(prepared)}
    yield MANIFEST, manifest(digests, prepared.batches, prepared.documents, more)


def _pdfs_kept_or_written(prepared: PreparedBuild, progress: Progress) -> Iterable[bytes]:
    if prepared.cache is None or not _has_several_pdfs(prepared):  # any edit changes a kit's only one
        return _pdfs_written(prepared, progress)

    def write(pdfs: Sequence[Pdf]) -> Iterable[bytes]:
        return _pdfs_written(replace(prepared, pdfs=tuple(pdfs)), progress)

    return kept_or_written(prepared.cache, prepared.pdfs, (prepared.kit.title, prepared.options), write)


def _pdfs_written(prepared: PreparedBuild, progress: Progress) -> Iterable[bytes]:
    """Where there are pictures, the cores do better to share those."""
    if _has_several_pdfs(prepared) and not _has_pictures(prepared):
        return _pdfs_on_all_cores(prepared, progress)
    return _pdfs_in_turn(prepared, progress)


def _has_several_pdfs(prepared: PreparedBuild) -> bool:
    """Besides the plan."""
    return len(prepared.pdfs) > 2


def _has_pictures(prepared: PreparedBuild) -> bool:
    faces = (placed.face for pdf in prepared.pdfs for page in pdf.pages for placed in page.placed)
    return any(has_image(face.ops) for face in set(faces))


def _pdfs_on_all_cores(prepared: PreparedBuild, progress: Progress) -> Iterable[bytes]:
    def on_done(files: int) -> None:
        progress("writing files", files, len(prepared.pdfs))

    return in_order(partial(pdf_bytes, prepared), prepared.pdfs, on_done, is_bulky=True)


def _pdfs_in_turn(prepared: PreparedBuild, progress: Progress) -> Iterable[bytes]:
    total = sum(len(pdf.pages) for pdf in prepared.pdfs)
    written = 0

    def report(step: str, done: int, in_this_file: int) -> None:
        if step == PICTURES_STEP:
            progress(step, done, in_this_file)
        else:
            progress("writing pages", written + done, total)

    for pdf in prepared.pdfs:
        yield pdf_bytes(prepared, pdf, report)
        written += len(pdf.pages)


def _for_the_record(prepared: PreparedBuild) -> dict[str, object]:
    """The keys of the manifest that `kitgen printed` reads."""
    reprint = prepared.reprint
    if reprint:
        record, unchanged = list(map(to_json, reprint.record)), list(map(to_json, reprint.unchanged))
        return {"only": reprint.only, "record": record, "unchanged": unchanged}
    recorder = Recorder(prepared.kit, Setup.of(prepared.options))
    return {"record": (to_json(recorder.entry(batches)) for batches in by_piece(prepared.batches).values())}


def pdf_bytes(prepared: PreparedBuild, pdf: Pdf, progress: Progress = silent) -> bytes:
    from kitgen.writers.pdf.document import write_pdf

    title = f"{prepared.kit.title}: {pdf.file.path.removesuffix('.pdf')}"
    duplex, picture_dpi = FLIPS.get(pdf.file.sides), prepared.options.picture_dpi
    return write_pdf(pdf.pages, title=title, duplex=duplex, picture_dpi=picture_dpi, progress=progress)
