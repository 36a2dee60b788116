"""The pool that work runs on. Tests put in one that needs no threads."""

import threading
from concurrent.futures import ThreadPoolExecutor


class Pool(ThreadPoolExecutor):
    def start_threads(self, count: int) -> None:
        """Now, so that work which is due at an instant does not wait for them then."""
        all_started = threading.Event()
        try:
            for _ in range(count):
                self.submit(all_started.wait)
        finally:
            all_started.set()
