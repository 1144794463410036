"""All that a full build would write, for one room or several, for the preview to show and to hand out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.kit.model import Kit
from kitgen.model.problems import Problem
from kitgen.model.progress import Progress
from kitgen.model.request import PrintFlags
from kitgen.output.build import Pdf, PreparedBuild, build_files
from kitgen.output.rooms import files_of_rooms, prepare_rooms, problems_of
from kitgen.output.stored import room_folder
from kitgen.paperwork.effort import Effort, effort_of, together


class PdfOfRoom(NamedTuple):
    path: str
    """From the output folder."""
    room: PreparedBuild
    pdf: Pdf


@dataclass(frozen=True)
class Printout:
    rooms: tuple[PreparedBuild, ...]
    plan: Pdf | None = None
    """The one for all rooms, if there are several."""

    @classmethod
    def for_rooms(cls, kit: Kit, flags: PrintFlags, progress: Progress) -> "Printout":
        """Raises KitError."""
        rooms, plan = prepare_rooms(kit, flags, progress)
        return cls(tuple(rooms), plan)

    @property
    def pdfs(self) -> list[PdfOfRoom]:
        first = self.rooms[0]
        if self.plan is None:
            return [PdfOfRoom(pdf.file.path, first, pdf) for pdf in first.pdfs]
        pdfs = [PdfOfRoom(self.plan.file.path, first, self.plan)]
        for number, room in enumerate(self.rooms, 1):
            pdfs += [PdfOfRoom(f"{room_folder(number)}/{pdf.file.path}", room, pdf) for pdf in room.pdfs]
        return pdfs

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(problems_of(self.rooms))

    def effort(self) -> Effort:
        return together(effort_of(room.documents) for room in self.rooms)

    def sheets_by_stock(self) -> dict[str, int]:
        sheets: Counter[str] = Counter()
        for room in self.rooms:
            for document in room.documents:
                sheets[document.stock] += len(document.sheets)
        return dict(sheets)

    def files(self) -> Iterator[tuple[str, bytes]]:
        """The path and bytes of each, the manifests too."""
        return files_of_rooms(self.rooms, self.plan) if self.plan else build_files(self.rooms[0])
