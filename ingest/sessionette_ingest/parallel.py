"""Parses files in worker processes, a bounded distance ahead of the writer."""

import gc
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress

from sessionette_ingest.archive import foresight
from sessionette_ingest.discovery import File
from sessionette_ingest.limits import MEGABYTE
from sessionette_ingest.parsing import ParsedFile, Parser

_JOB_BYTES = 2 * MEGABYTE
_JOB_FILES = 200
# How much input is parsed ahead: enough to keep the parsers busy while the writer commits a batch.
_AHEAD_BYTES = 256 * MEGABYTE

Job = list[File]


def parse_all(
    parser: Parser, files: Iterable[File], workers: int
) -> Generator[ParsedFile | None, None, None]:
    """Yield one result for each file, in order. A file that kills its worker yields a failure."""
    jobs = deque(_jobs(files))
    while jobs:
        try:
            yield from _run(parser, jobs, workers)
        except BrokenProcessPool:
            # Any job may have been the cause, so retry the oldest job's files one at a time.
            for file in jobs.popleft():
                try:
                    yield from _run(parser, deque([[file]]), workers=1)
                except BrokenProcessPool:
                    yield ParsedFile(file).fail("the parser process died; out of memory?")


def _jobs(files: Iterable[File]) -> Iterator[Job]:
    """Group the files into jobs, each large enough to be worth sending to a worker."""
    job: Job = []
    size = 0
    for file in files:
        job.append(file)
        size += file.size
        if size >= _JOB_BYTES or len(job) >= _JOB_FILES:
            yield job
            job, size = [], 0
    if job:
        yield job


def _size(job: Job) -> int:
    return sum(file.size for file in job)


def _run(parser: Parser, jobs: deque[Job], workers: int) -> Iterator[ParsedFile | None]:
    """Yield the jobs' results in order, and remove each job from `jobs` once it has finished."""
    # `spawn` is safe beside threads, and behaves the same on every system.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)
    running: deque[Future[list[bytes]]] = deque()
    ahead = 0
    try:
        while jobs:
            while len(running) < len(jobs) and ahead < _AHEAD_BYTES:
                job = jobs[len(running)]
                with _interrupts_held():  # a submission may start a worker
                    running.append(pool.submit(_parse_job, parser, job))
                ahead += _size(job)
            results = running.popleft().result()
            ahead -= _size(jobs.popleft())
            yield from map(pickle.loads, results)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Block Ctrl-C. A worker started meanwhile inherits that, and so is safe while it imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _parse_job(parser: Parser, job: Job) -> list[bytes]:
    """Parse a job's files, and pickle each result.

    Results stay pickled until their turn: they are half the size, and then fresh in cache.
    """
    results = [pickle.dumps(_with_foresight(parser(file))) for file in job]
    gc.collect(0)
    return results


def _with_foresight(parsed: ParsedFile | None) -> ParsedFile | None:
    for session in parsed.sessions if parsed else ():
        with suppress(Exception):  # the writer meets the same fault, and blames this file alone
            foresight.add_to(session)
    return parsed


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the writer decides how to stop
    if hasattr(os, "nice"):
        os.nice(10)  # the writer is the bottleneck, and should never wait for a core
    gc.disable()  # the collector would rescan every record; once for each job is enough
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
