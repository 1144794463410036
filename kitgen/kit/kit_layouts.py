"""Which fields and lists the layouts of a loaded kit can read."""

from collections.abc import Iterable

from kitgen.kit.cache.pieces import PieceCache
from kitgen.kit.layout_reads import LayoutReads, layout_reads
from kitgen.kit.model import Kit
from kitgen.kit.rules.templates import lists_read
from kitgen.layout.engine import Engine
from kitgen.layout.template.layout import Layout
from kitgen.model.laid_out import Batch
from kitgen.model.piece import Piece
from kitgen.model.sizes import PAPERS


class KitLayouts:
    """What a kit's layouts read, each worked out when first asked. One with mistakes is taken to read everything."""

    def __init__(
        self, kit: Kit, engine: Engine, cache: PieceCache | None = None, batches: Iterable[Batch] = ()
    ) -> None:
        """`batches` may spare it compiling a layout that only another core, or an earlier run, has used."""
        self._reading_no_lists = {batch.piece.layout for batch in batches if not batch.laid.may_read_lists}
        self._kit = kit
        self._engine = engine
        self._reads_by_layout: dict[str, LayoutReads | None] = {}
        self._kept = cache.layout_reads if cache else {}

    def reads_field(self, piece: Piece, key: str) -> bool:
        reads = self._reads(piece)
        return reads is None or reads.reads_field(key)

    def fields_read(self, piece: Piece) -> set[str]:
        """Those of the piece's own that it names. Empty if it has mistakes."""
        reads = self._reads(piece)
        return {path[0] for path in reads.paths if path[0] != "kit" and path[0].isidentifier()} if reads else set()

    def reads_inner_field(self, piece: Piece, key: str) -> bool:
        reads = self._reads(piece)
        return reads is None or reads.reads_inner_field(key)

    def reads_field_of_reference(self, piece: Piece, key: str) -> bool:
        """By its path, or by its name in a filter."""
        reads = self._reads(piece)
        return reads is None or reads.reads_inner_field(key) or key in reads.quoted_names

    def reads_running_number(self, piece: Piece) -> bool:
        reads = self._reads(piece)
        return reads is not None and ("kit", "piece", "number") in reads.paths

    def reads_automatic_lists(self, piece: Piece) -> bool:
        """The figures or lines of `kit.auto`, which hold every column that has no place of its own."""
        reads = self._reads(piece)
        lists = (("kit", "auto"), ("kit", "auto", "figures"), ("kit", "auto", "lines"))
        return reads is None or any(path[:3] in lists for path in reads.paths)

    def lists_read(self, piece: Piece) -> set[str]:
        if piece.layout in self._reading_no_lists:
            return set()
        reads = self._reads(piece)
        return set(self._kit.lists) if reads is None else lists_read(reads.paths, self._kit.lists)

    def decks_and_lists_shown(self) -> set[str]:
        """Those that any layout without mistakes reads through `kit.lists`."""
        with_each_layout = {piece.layout: piece for piece in self._kit.pieces}.values()
        return {id for piece in with_each_layout for id in self.lists_read(piece) if self._reads(piece)}

    def _reads(self, piece: Piece) -> LayoutReads | None:
        if piece.layout not in self._reads_by_layout:
            self._reads_by_layout[piece.layout] = self._kept.get((piece.layout, piece.id)) or self._work_out(piece)
        return self._reads_by_layout[piece.layout]

    def _work_out(self, piece: Piece) -> LayoutReads | None:
        layout = self._engine.layout_of(piece)
        if not isinstance(layout, Layout) or layout.problems:
            return None
        own_parts = [name for name in self._engine.files.listing("layouts/parts") if name.endswith((".yaml", ".yml"))]
        scope = self._engine.variables.scope(piece, None, PAPERS["a4"])
        reads = self._kept[piece.layout, piece.id] = layout_reads(layout, own_parts, scope.variables)
        return reads
