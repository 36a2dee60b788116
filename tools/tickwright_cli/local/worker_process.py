"""The spawner's process, and the life of each instance that it forks."""

import gc
import importlib
import json
import os
import resource
import signal
import socket
import sys
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

import boto3
from pydantic import BaseModel

from tickwright_cli.local.events import Context


def _preload(modules: list[str]) -> None:
    """Does once what every cold start would otherwise repeat."""
    for module in modules:
        importlib.import_module(module)
    for service in ("dynamodb", "sqs", "s3", "secretsmanager"):
        boto3.client(service)
    models = BaseModel.__subclasses__()
    for model in models:
        models += model.__subclasses__()
        if model.__module__.startswith("tickwright."):
            model.model_rebuild(raise_errors=False)
    gc.freeze()


def _end_with_the_stack() -> None:
    os.read(0, 1)
    os._exit(0)


def _live(connection: Connection) -> None:
    threading.Thread(target=_end_with_the_stack, daemon=True).start()
    function = json.loads(connection.recv_bytes())
    os.environ.update(function["environment"])
    handler = importlib.import_module(function["module"]).handler
    connection.send_bytes(str(os.getpid()).encode())
    while True:
        event = json.loads(connection.recv_bytes())
        try:
            answer = {"result": handler(event, _context(function["name"], function["timeout"]))}
        except Exception as error:
            traceback.print_exc()
            answer = {"error": type(error).__name__}
        connection.send_bytes(json.dumps(answer).encode())


def _context(name: str, timeout: int) -> Context:
    deadline = time.monotonic() + timeout
    return Context(name, lambda: int((deadline - time.monotonic()) * 1000))


def main() -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGCHLD):
        signal.signal(number, signal.SIG_IGN)
    with suppress(ValueError, OSError):  # as in Lambda
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
        )
    # Instances share one log, so a line and its newline must be one write.
    sys.stdout.reconfigure(line_buffering=True, write_through=False)  # type: ignore[union-attr]
    requests = socket.socket(fileno=int(sys.argv[1]))
    sys.path.insert(0, sys.argv[2])
    _preload(sys.argv[3:])
    while descriptors := socket.recv_fds(requests, 1, 1)[1]:
        if os.fork() == 0:
            try:
                requests.close()
                with suppress(EOFError, OSError):
                    _live(Connection(descriptors[0]))
            finally:
                os._exit(0)
        os.close(descriptors[0])
    with suppress(ChildProcessError):
        os.wait()  # with SIGCHLD ignored, this returns when the last instance has ended


if __name__ == "__main__":
    main()
