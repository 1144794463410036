"""A build for several rooms: a whole output folder for each, and one plan above them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from kitgen.kit.laid_kit import engine_for
from kitgen.kit.load import load_kit
from kitgen.kit.model import Kit
from kitgen.layout.looks import look_of
from kitgen.model.problems import KitError, Problem, has_errors, note, quoted
from kitgen.model.progress import Progress, silent
from kitgen.model.request import Destination, PrintFlags
from kitgen.output.build import (
    PLAN,
    Built,
    Pdf,
    PreparedBuild,
    build_files,
    data_files,
    lay_out,
    pdf_bytes,
    prepare_build,
    prepare_for,
    usual_folder,
    write_build,
)
from kitgen.output.leftovers import clear_leftovers, reporting_too
from kitgen.output.manifest import OutputFile, manifest
from kitgen.output.publish import publish, subfolder
from kitgen.output.record import read_record
from kitgen.output.reprint_options import refuse_other_rooms
from kitgen.output.selection import chosen_pieces
from kitgen.output.stored import MANIFEST, room_folder, sha256_of
from kitgen.paperwork.effort import effort_of, together
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.paperwork.rooms_plan import RoomOnPaper, rooms_plan_pages


def room_kits(kit: Kit) -> Iterator[Kit]:
    """The kit loaded anew for each room. Raises KitError."""
    assert kit.kit_file is not None, "one data file has no rooms"
    how_found = [problem for problem in kit.problems if problem.code == "kit-chosen"]
    for number in range(1, kit.print_options.rooms + 1):
        room = load_kit(kit.files.root / kit.kit_file.name, replace(kit.choices, room=number))
        problems = (_for_all_rooms(problem, room) for problem in room.waive(room.problems))
        yield replace(room, name=kit.name, problems=(*how_found, *problems))


def _for_all_rooms(problem: Problem, kit: Kit) -> Problem:
    """A game knows only its own room's head count, where --players counts those of all rooms."""
    if problem.code != "too-few-players":
        return problem
    room = kit.packing.room
    message = f"with {room.all_players} players in {room.rooms} rooms, a room's {problem.message}"
    return replace(problem, message=message, hint="give more --players, or fewer --rooms")


def prepare_rooms(kit: Kit, flags: PrintFlags, progress: Progress = silent) -> tuple[list[PreparedBuild], Pdf]:
    """Each room's build, and the plan for them all, whose problems are among the first room's. Raises KitError."""
    rooms = [prepare_build(lay_out(room, flags, progress, with_hashes=True), None, progress) for room in room_kits(kit)]
    first = rooms[0]
    unmarked_kit = replace(first.kit, variables={**first.kit.variables, "room": None})
    maker = PaperworkMaker(engine_for(unmarked_kit), first.options)
    on_paper = [RoomOnPaper(room.kit, room_folder(number), room.documents) for number, room in enumerate(rooms, 1)]
    pages = rooms_plan_pages(on_paper, first.options, maker)
    rooms[0] = replace(first, problems=(*first.problems, *kit.waive(maker.problems), *_unmarked(*rooms[:2])))
    if has_errors(rooms[0].problems):
        raise KitError(rooms[0].problems)
    return rooms, Pdf(OutputFile(PLAN, len(pages), len(pages), "fronts", "paper"), pages)


def problems_of(rooms: Sequence[PreparedBuild | Built]) -> list[Problem]:
    return list(dict.fromkeys(problem for room in rooms for problem in room.problems))


def files_of_rooms(
    rooms: Sequence[PreparedBuild], plan: Pdf, progress: Progress = silent
) -> Iterator[tuple[str, bytes]]:
    """The path and bytes of each room's files, and then of the plan and the manifest above them."""
    for number, room in enumerate(rooms, 1):
        for path, data in build_files(room, progress):
            yield f"{room_folder(number)}/{path}", data
    plan_data = pdf_bytes(rooms[0], plan)
    yield PLAN, plan_data
    yield MANIFEST, manifest({plan.file: sha256_of(plan_data)}, (), (), {"rooms": len(rooms)})


def build_rooms(
    kit: Kit, flags: PrintFlags, destination: Destination, only: Sequence[str], changed: bool, progress: Progress
) -> Built:
    """A full build replaces the files of all rooms, or of none. Raises KitError."""
    folder = destination.folder or usual_folder(kit.name)
    if only or changed:
        refuse_other_rooms(folder, kit.print_options.rooms)
        return _reprint_rooms(kit, flags, replace(destination, folder=folder), only, changed, progress)
    rooms, plan = prepare_rooms(kit, flags, progress)
    problems = [*problems_of(rooms), *clear_leftovers(folder)]
    files, listed = list(files_of_rooms(rooms, plan, progress)), [plan.file]
    for number, room in enumerate(rooms, 1):
        name = room_folder(number)
        listed += [pdf.file._replace(path=f"{name}/{pdf.file.path}") for pdf in room.pdfs]
        with reporting_too(problems):
            problems += clear_leftovers(subfolder(folder, name))
    with reporting_too(problems):
        problems += publish(folder, files, overwrite=destination.overwrite, clear_reprint=True, inputs=data_files(kit))
    effort = together(effort_of(room.documents) for room in rooms)
    return Built(folder, tuple(listed), tuple(problems), effort.cuts, effort.shapes, effort.minutes)


def _reprint_rooms(
    kit: Kit, flags: PrintFlags, destination: Destination, only: Sequence[str], changed: bool, progress: Progress
) -> Built:
    """Each room has its own record and its own reprint/. None is written until all are known to be sound."""
    assert destination.folder is not None
    top = destination.folder
    folders = [subfolder(top, room_folder(number)) for number in range(1, kit.print_options.rooms + 1)]
    kits = dict(zip(folders, room_kits(kit), strict=True))
    ids = {folder: [piece.id for piece in room.pieces] for folder, room in kits.items()}
    if changed:
        ids = {folder: [*its_ids, *read_record(folder)] for folder, its_ids in ids.items()}
    # With unequal head counts, a piece that is named may be in some rooms only.
    wanted = chosen_pieces(kits[folders[0]], only, chain(*ids.values())) if only else set()
    prepared = {}
    for folder, room in kits.items():
        wanted_here = [id for id in ids[folder] if id in wanted]
        if wanted_here or not only:
            prepared[folder] = prepare_for(room, flags, folder, wanted_here, changed, progress)
    builds = [write_build(room, folder, destination.overwrite, progress) for folder, room in prepared.items()]
    files = [
        file._replace(path=(built.folder / file.path).relative_to(top).as_posix())
        for built in builds
        for file in built.files
    ]
    cuts, shapes, minutes = map(sum, zip(*((each.cuts, each.shapes, each.minutes) for each in builds), strict=True))
    return Built(top, tuple(files), tuple(problems_of(builds)), cuts, shapes, minutes)


def _unmarked(first: PreparedBuild, second: PreparedBuild) -> list[Problem]:
    """A note for the decks that look alike in two rooms, as those do whose own layouts do not show the room."""
    looks = {(batch.piece.id, look_of(batch.laid.leaves)) for batch in first.batches}
    alike = [batch.piece for batch in second.batches if (batch.piece.id, look_of(batch.laid.leaves)) in looks]
    if not alike:
        return []
    decks = ", ".join(map(quoted, dict.fromkeys(piece.deck.id for piece in alike)))
    message = f"nothing on the pieces of {decks} tells one room's from another's; their sheets name the room"
    return [note("room-not-shown", message, hint="to mark them, show {{ kit.room.code if kit.room }} in the layout")]
