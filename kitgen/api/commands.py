"""The commands that check a kit or write its files.

All but `check_kit` raise KitError with all that was found, and then nothing was written.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.api.loading import find_kit, read_kit
from kitgen.model.collector import collector_paused
from kitgen.model.problems import KitError, Problem
from kitgen.model.progress import Progress, silent
from kitgen.model.request import Destination, ExportOptions, KitRequest, PrintFlags

if TYPE_CHECKING:
    from kitgen.kit.model import Kit
    from kitgen.output.build import Built
    from kitgen.output.export import Exported
    from kitgen.output.record import Recorded
    from kitgen.scaffold.new import NewKit


def check_kit(request: KitRequest | Kit, flags: PrintFlags, progress: Progress = silent) -> list[Problem]:
    from kitgen.kit.preset_checks import errors_of_other_presets
    from kitgen.output import rooms
    from kitgen.output.build import lay_out, prepare_build

    with collector_paused():
        try:
            kit = read_kit(request)
            if kit.print_options.rooms > 1:
                problems = rooms.problems_of(rooms.prepare_rooms(kit, flags, progress)[0])
            else:
                problems = list(prepare_build(lay_out(kit, flags, progress), None, progress).problems)
            return [*problems, *kit.waive(errors_of_other_presets(kit))]
        except KitError as failure:
            return list(failure.problems)


def build_kit(
    request: KitRequest | Kit,
    flags: PrintFlags,
    destination: Destination,
    only: Sequence[str] = (),
    changed: bool = False,
    progress: Progress = silent,
) -> Built:
    from kitgen.output import build, rooms

    with collector_paused():
        kit = read_kit(request)
        build_it = rooms.build_rooms if kit.print_options.rooms > 1 else build.build_kit
        return build_it(kit, flags, destination, only, changed, progress)


def export_kit(
    request: KitRequest,
    target: str,
    options: ExportOptions,
    flags: PrintFlags,
    destination: Destination,
    only: Sequence[str] = (),
    progress: Progress = silent,
) -> Exported:
    from kitgen.output import export

    return export.export_kit(read_kit(request), target, options, flags, destination, only, progress)


def record_printed(request: KitRequest, folder: Path | None) -> Recorded:
    """Records the last build in the folder, or else in the kit's usual one, as on paper."""
    from kitgen.output.build import usual_folder
    from kitgen.output.leftovers import refuse_mixed_output
    from kitgen.output.ownership import is_record, rooms_to_record
    from kitgen.output.publish import refuse_someone_elses
    from kitgen.output.record import record_build, recorded_together
    from kitgen.output.stored import RECORD

    folder = folder or usual_folder(find_kit(request).name)
    refuse_mixed_output(folder)
    rooms = rooms_to_record(folder)
    for each in rooms or [folder]:
        refuse_mixed_output(each)
        refuse_someone_elses(each / RECORD, is_record, hint="move it, or build into another folder with -o")
    return recorded_together(folder, list(map(record_build, rooms))) if rooms else record_build(folder)


def write_calibration(request: KitRequest, flags: PrintFlags, landscape: bool, path: Path | None) -> Path:
    """In the kit's wording and with its print options, if the request names one. Gives the path of the PDF."""
    from kitgen.output.ownership import is_untouched_pdf
    from kitgen.output.publish import refuse_someone_elses, write_file
    from kitgen.paperwork.calibration import calibration_pdf

    kit = None if request.kit is None else read_kit(request)
    if path is None:
        path = Path("output", "calibration.pdf")
        refuse_someone_elses(path, is_untouched_pdf, hint="move it, or name the file to write with -o")
    write_file(path, calibration_pdf(kit, flags, landscape))
    return path


def new_kit(folder: Path, origin: KitRequest) -> NewKit:
    from kitgen.scaffold import new

    return new.new_kit(folder, origin)


def write_schemas(folder: Path, source: str | None = None) -> tuple[list[Path], Kit | None]:
    """The files written, and the kit whose own fields are among them."""
    from kitgen.scaffold import schemas

    kit = schemas.kit_for_schemas(source, folder)
    return schemas.write_schemas(folder, kit), kit
