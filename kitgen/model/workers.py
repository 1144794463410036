"""Starts the processes that `cores.py` shares tasks with, and carries their results back through pipes.

A worker is a fork where that is safe, and otherwise a new Python, to which the job is sent pickled. Unlike those of
`multiprocessing`, it never imports the user's script, which therefore needs no `__main__` guard.
"""

import gc
import io
import os
import pickle
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Condition, Thread
from typing import IO, Any, NamedTuple, NoReturn

is_worker = False
"""Whether this process is one. It then starts none of its own."""

_SECONDS_TO_FORK, _SECONDS_TO_SPAWN = 0.02, 0.2
_SECONDS_BETWEEN_MESSAGES = 0.01
_BYTES_TO_A_PICKLER = 1_000_000
"""What several results share is sent once by one pickler, which for that keeps all that it has sent. Its largest
message does not count, since that has the fonts which the next pickler would send again."""
_PIPE_BUFFER = 1 << 20
_SPAWNED = "import sys; sys.path[:] = sys.argv[1:]; from kitgen.model.workers import serve_spawned; serve_spawned()"

Work = Callable[[Any], Any]


class _Worker(NamedTuple):
    results: IO[bytes]
    kill: Callable[[], None]
    send_job: Callable[[], None] = lambda: None


def can_fork() -> bool:
    """That is safe only on Linux, and only while no other thread, Python's or a library's, might hold a lock."""
    return sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1


def seconds_to_start() -> float:
    """Roughly. Work that is over sooner is not worth a worker."""
    return _SECONDS_TO_FORK if can_fork() else _SECONDS_TO_SPAWN


class InHand:
    """The task that each worker is at, as far as its messages tell."""

    def __init__(self) -> None:
        self._places: dict[range, int | None] = {}
        self._changed = Condition()

    def note(self, share: range, place: int | None) -> None:
        with self._changed:
            self._places[share] = place
            self._changed.notify_all()

    def wait_for(self, place: int, most_seconds: float) -> None:
        """While a worker is at this task."""
        with self._changed:
            self._changed.wait_for(lambda: place not in self._places.values(), most_seconds)


@contextmanager
def working(work: Work, tasks: Sequence[Any], shares: Sequence[range], results: dict[int, Any]) -> Iterator[InHand]:
    """Meanwhile, a worker for each share of the tasks' places fills `results` in, as far as it gets."""
    start = _forked if can_fork() else _spawned
    in_hand = InHand()
    with ExitStack() as stack:
        started: list[_Worker] = []
        listening: list[Thread] = []
        with suppress(Exception):  # the system has no folder, process or thread to spare, or the job does not pickle
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="kitgen-", ignore_cleanup_errors=True))
            stack.callback(_end, started, listening)
            started.extend(start(partial(_with_temporary_files_in, scratch, work), tasks, shares))
            for worker, share in zip(started, shares, strict=False):  # only after the last fork
                thread = Thread(target=_listen, args=(worker, share, results, in_hand), daemon=True)
                thread.start()
                listening.append(thread)
        yield in_hand


def _with_temporary_files_in(folder: str, work: Work, task: Any) -> Any:
    """A worker is mostly killed in the middle of a task, so its parent has to clear up after it."""
    tempfile.tempdir = folder
    return work(task)


def _end(started: Sequence[_Worker], listening: Sequence[Thread]) -> None:
    for worker in started:
        with suppress(OSError):
            worker.kill()
    for thread in listening:
        thread.join()
    for worker in started:
        worker.results.close()


def _listen(worker: _Worker, share: range, results: dict[int, Any], in_hand: InHand) -> None:
    done = 0
    with suppress(Exception):  # it ends with the worker, perhaps in the middle of a message
        worker.send_job()
        while True:
            unpickler = pickle.Unpickler(worker.results)
            while (message := unpickler.load()) is not None:
                results.update(message)
                done += len(message)
                in_hand.note(share, share[done] if done < len(share) else None)
    in_hand.note(share, None)


def _forked(work: Work, tasks: Sequence[Any], shares: Sequence[range]) -> Iterator[_Worker]:
    for share in shares:
        reading, writing = os.pipe()
        with os.fdopen(writing, "wb") as to_parent:
            from_worker = os.fdopen(reading, "rb", _PIPE_BUFFER)
            pid = os.fork()
            if pid == 0:
                from_worker.close()
                _serve(work, tasks, share, to_parent)

        def kill(pid: int = pid) -> None:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)

        yield _Worker(from_worker, kill)


def _spawned(work: Work, tasks: Sequence[Any], shares: Sequence[range]) -> Iterator[_Worker]:
    # In a program that embeds Python, or that is frozen, the executable is that program.
    if Path(sys.executable).name.lower().startswith("python") and not getattr(sys, "frozen", False):
        job = pickle.dumps((work, tasks), pickle.HIGHEST_PROTOCOL)
        for share in shares:
            yield _new_python(job, share)


def _new_python(job: bytes, share: range) -> _Worker:
    from subprocess import DEVNULL, PIPE, Popen

    # With -P, nothing is imported from the current folder, which may be a stranger's kit.
    command = [sys.executable, "-P", "-c", _SPAWNED, *map(str, sys.path)]
    process = Popen(command, _PIPE_BUFFER, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    to_worker, from_worker = process.stdin, process.stdout
    assert to_worker and from_worker

    def send_job() -> None:
        with to_worker:
            to_worker.write(pickle.dumps(share))
            to_worker.write(job)

    def kill() -> None:
        process.kill()
        process.wait()

    return _Worker(from_worker, kill, send_job)


def serve_spawned() -> NoReturn:
    gc.disable()
    to_parent, sys.stdout = sys.stdout.buffer, sys.stderr
    sent = io.BytesIO(sys.stdin.buffer.read())
    share = pickle.load(sent)
    work, tasks = pickle.load(sent)
    sent.close()
    _serve(work, tasks, share, to_parent)


def _serve(work: Work, tasks: Sequence[Any], share: range, to_parent: IO[bytes]) -> NoReturn:
    """It ends in silence at the first failure, which the parent will meet for itself."""
    global is_worker
    try:
        is_worker = True
        # A pipe holds little, so a thread waits for room in it while the work goes on.
        outbox: SimpleQueue[bytes] = SimpleQueue()
        sender = Thread(target=_send, args=(outbox, to_parent))
        sender.start()
        with suppress(Exception):
            for pickled in _pickled(_messages(work, tasks, share)):
                outbox.put(pickled)
        outbox.put(b"")
        sender.join()
    finally:
        os._exit(0)


def _messages(work: Work, tasks: Sequence[Any], share: range) -> Iterator[dict[int, Any]]:
    """Results by their places, a few at a time where the tasks are short. The first only says that work begins."""
    yield {}
    message, sent_at = {}, time.monotonic()
    for place in share:
        message[place] = work(tasks[place])
        if place == share[-1] or time.monotonic() - sent_at >= _SECONDS_BETWEEN_MESSAGES:
            yield message
            message, sent_at = {}, time.monotonic()


def _pickled(messages: Iterator[dict[int, Any]]) -> Iterator[bytes]:
    """None stands between one pickler's messages and the next one's."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer, pickle.HIGHEST_PROTOCOL)
    sent = largest = 0
    for message in messages:
        pickler.dump(message)
        sent, largest = sent + buffer.tell(), max(largest, buffer.tell())
        if sent - largest > _BYTES_TO_A_PICKLER:
            pickler.dump(None)
            pickler = pickle.Pickler(buffer, pickle.HIGHEST_PROTOCOL)
            sent = largest = 0
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def _send(outbox: SimpleQueue[bytes], to_parent: IO[bytes]) -> NoReturn:
    """Ends the worker after its last message, or when the parent has gone."""
    try:
        while pickled := outbox.get():
            to_parent.write(pickled)
            to_parent.flush()
    finally:
        os._exit(0)
