"""Posts webhooks as independent senders would: each at its time, whatever became of the last."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from benchmarks.stack import sleep_until


def send(url: str, secret: str, body: bytes, content_type: str = "application/json") -> None:
    address = urlsplit(url)
    headers = {"Authorization": f"Bearer {secret}", "Content-Type": content_type}
    with closing(HTTPConnection(address.netloc, timeout=120)) as connection:
        connection.request("POST", address.path, body, headers)
        answer = connection.getresponse()
        if answer.status != 202:
            raise SystemExit(f"a webhook was answered {answer.status}: {answer.read()!r}")


def stream(url: str, secret: str, count: int, seconds: float, body: bytes = b'{"n": %d}') -> float:
    """Returns, once all have been accepted, when the first was sent. Each body is numbered."""
    began, sent = time.time(), []
    with ThreadPoolExecutor(count) as pool:
        for number in range(count):
            sleep_until(began + seconds * number / count)
            sent.append(pool.submit(send, url, secret, body % number))
    for one in sent:
        one.result()
    return began
