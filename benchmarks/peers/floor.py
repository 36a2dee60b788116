"""The POSTs alone, on 16 threads that are already waiting."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

from post import post

port, group, count, instant = int(sys.argv[1]), sys.argv[2], int(sys.argv[3]), float(sys.argv[4])
with ThreadPoolExecutor(16) as pool:
    list(pool.map(time.sleep, [0.1] * 16))
    print("ready", flush=True)
    time.sleep(max(instant - time.time(), 0))
    for number in range(count):
        pool.submit(post, port, f"/{group}/{number}", instant)
