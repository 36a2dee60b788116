"""Runs many tasks on one thread. A task gives way only when it waits, so a seed fixes the order."""

import heapq
import itertools
import queue
from collections import deque
from concurrent.futures import Executor, Future

from greenlet import getcurrent, greenlet

from tests.support.watched_aws import Crash
from tickwright.platform.clock import Clock


class Violation(BaseException):
    """Not an `Exception`, so that the service cannot catch it."""

    def __init__(self, invariant, message, checker=None):
        super().__init__(f"invariant {invariant}: {message}")
        self.invariant, self.checker = invariant, checker


def check(holds, invariant, message):
    if not holds:
        raise Violation(invariant, message)


class Task(greenlet):
    process = None  # the invocation that it is a thread of, if any
    turn = None


class Kernel:
    def __init__(self, process_globals, start):
        self.start = self.now = start
        self._globals = process_globals
        self._turns = itertools.count()
        self._agenda = []
        self._tasks = {}
        self._main = getcurrent()
        self._stopped = False

    @property
    def task(self):
        return getcurrent()

    @property
    def process(self):
        return getattr(getcurrent(), "process", None)

    def spawn(self, work, *arguments, after=0, process=None):
        def live():
            try:
                if not self._is_dead(task):
                    self._globals.enter(process)
                    work(*arguments)
            except Crash:
                pass
            finally:
                del self._tasks[task]

        task = Task(live, self._main)
        task.process = process
        self._tasks[task] = None
        self.wake(task, after)
        return task

    def wake(self, task, after=0):
        task.turn = next(self._turns)
        heapq.heappush(self._agenda, (self.now + max(round(after), 0), task.turn, task))

    def sleep(self, duration):
        """Ends early if the task is woken. With None, it ends only so."""
        task = getcurrent()
        if not self._is_dead(task):
            if duration is not None:
                until = self.now + max(round(duration), 0)
                if self._agenda and until < self._agenda[0][0]:  # nobody else would get a turn
                    self.now, task.turn = until, None
                    return
                self.wake(task, duration)
            saved = self._globals.save()
            self._main.switch()
            self._globals.restore(saved)
        if self._is_dead(task):
            raise Crash

    def run(self, work):
        """Runs everything until `work` returns, then ends whatever is left."""
        leader = self.spawn(work)
        try:
            while not leader.dead:
                at, turn, task = heapq.heappop(self._agenda)
                if task.turn == turn and not task.dead:
                    self.now, task.turn = at, None
                    task.switch()
        finally:
            self._stopped = True
            while self._tasks:
                next(iter(self._tasks)).switch()

    def _is_dead(self, task):
        return self._stopped or (task.process is not None and task.process.is_dead)


class Mailbox:
    """`queue.SimpleQueue` for one reader, in virtual time."""

    def __init__(self, kernel):
        self._kernel = kernel
        self._items = deque()
        self._reader = None

    def put(self, item):
        self._items.append(item)
        if self._reader is not None:
            self._kernel.wake(self._reader)

    def get(self, timeout=None):
        if not self._items and timeout != 0:
            self._reader = self._kernel.task
            try:
                self._kernel.sleep(None if timeout is None else timeout * 1000)
            finally:
                self._reader = None
        if not self._items:
            raise queue.Empty
        return self._items.popleft()


class SkewedClock(Clock):
    def __init__(self, kernel, skew):
        self._kernel = kernel
        self._skew = skew

    def now(self):
        return self._kernel.now + self._skew

    def sleep(self, duration):
        self._kernel.sleep(duration)


class _TaskFuture(Future):
    """Waiting for its result lets other tasks run."""

    def __init__(self, kernel):
        super().__init__()
        self._ended = Mailbox(kernel)
        self.add_done_callback(self._ended.put)

    def result(self):
        if not self.done():
            self._ended.get()
        return super().result()


class TaskPool(Executor):
    def __init__(self, kernel, _size):
        self._kernel = kernel
        self._ended = Mailbox(kernel)
        self._running = 0

    def start_threads(self, _count):
        pass

    def submit(self, work, /, *arguments):
        future = _TaskFuture(self._kernel)

        def run():
            try:
                future.set_result(work(*arguments))
            except Exception as error:
                future.set_exception(error)
            self._ended.put(None)

        self._running += 1
        self._kernel.spawn(run, process=self._kernel.process)
        return future

    def map(self, work, subjects):
        futures = [self.submit(work, subject) for subject in subjects]
        self.shutdown()
        return [future.result() for future in futures]

    def shutdown(self, wait=True):
        while wait and self._running:
            self._ended.get()
            self._running -= 1

    def __exit__(self, kind, *_):
        self.shutdown(wait=kind is None or issubclass(kind, Exception))
