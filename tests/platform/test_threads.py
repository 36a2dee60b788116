import threading

from tickwright.platform.threads import Pool


def test_threads_can_be_started_before_their_work():
    with Pool(10, thread_name_prefix="early") as pool:
        pool.start_threads(4)

        assert sum(thread.name.startswith("early") for thread in threading.enumerate()) == 4
        assert pool.submit(int, "7").result() == 7
