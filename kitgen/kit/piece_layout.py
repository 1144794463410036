"""Lays out many pieces, on all cores."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kitgen.layout.engine import Engine, Setup
from kitgen.model.cores import in_order
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Piece


def lay_out_pieces(
    pieces: Sequence[Piece], engine: Engine, setup: Setup, with_hashes: bool, on_done: Callable[[int], None]
) -> list[list[LaidOut]]:
    """Each piece in each of its envelopes."""
    lay_out = partial(_in_each_envelope, engine, setup, with_hashes)
    results = in_order(lay_out, pieces, on_done)
    if any(problem.code == "limit" for by_envelope in results for laid in by_envelope for problem in laid.problems):
        # An engine gives a layout up at the first piece that passes a limit, and on each core another came first.
        engine.forget_layouts()
        return list(map(lay_out, pieces))
    return results


def _in_each_envelope(engine: Engine, setup: Setup, with_hashes: bool, piece: Piece) -> list[LaidOut]:
    results: list[LaidOut] = []
    for envelope, _ in piece.copies:
        laid = engine.lay_out(piece, envelope, setup, with_hash=with_hashes and not results)
        results.append(replace(laid, hash=results[0].hash) if results else laid)
    return results
