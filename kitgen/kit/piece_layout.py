"""Lays out many pieces, on all cores."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kitgen.kit.cache.look_up import LookUp, noted_work
from kitgen.kit.cache.pieces import PieceCache
from kitgen.kit.picture_reading import read_ahead
from kitgen.layout.engine import Engine, Setup
from kitgen.model.cores import in_order
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Piece
from kitgen.model.progress import Progress, silent


def lay_out_pieces(
    pieces: Sequence[Piece],
    engine: Engine,
    setup: Setup,
    with_hashes: bool,
    on_done: Callable[[int], None],
    progress: Progress = silent,
    cache: PieceCache | None = None,
) -> list[list[LaidOut]]:
    """Each piece in each of its envelopes. `progress` is told of the pictures that are read first."""
    look_up = LookUp(cache, pieces, setup)
    missing = look_up.missing
    known_count = len(pieces) - len(missing)
    if known_count:
        on_done(known_count)

    read_ahead(missing, engine.assets.pictures, progress)
    lay_out = partial(_in_each_envelope, engine, setup, with_hashes)
    works = in_order(partial(noted_work, engine, lay_out), missing, lambda done: on_done(known_count + done))
    if any(problem.code == "limit" for work in works for laid in work.results for problem in laid.problems):
        # An engine gives a layout up at the first piece that passes a limit, and on each core another came first.
        engine.forget_layouts()
        return list(map(lay_out, pieces))
    return look_up.completed_by(works)


def _in_each_envelope(engine: Engine, setup: Setup, with_hashes: bool, piece: Piece) -> list[LaidOut]:
    results: list[LaidOut] = []
    for envelope, _ in piece.copies:
        laid = engine.lay_out(piece, envelope, setup, with_hash=with_hashes and not results)
        results.append(replace(laid, hash=results[0].hash) if results else laid)
    return results
