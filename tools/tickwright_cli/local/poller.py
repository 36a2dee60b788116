"""Plays Lambda's event source for one SQS queue."""

import threading
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError

from tickwright_cli.local.events import sqs_event
from tickwright_cli.local.wiring import QueueSource
from tickwright_cli.local.workers import InvocationFailed, Workers


class Poller:
    """Lambda would add instances; here there are few, so no message group may take them all."""

    def __init__(self, sqs: Any, source: QueueSource, workers: Workers, limit: int) -> None:
        self._sqs = sqs
        self._source = source
        self._workers = workers
        limit = min(source.max_concurrency or limit, limit)
        self._capacity = threading.Semaphore(limit)
        self._share = max(limit * 3 // 4, 1)
        self._running: Counter[str] = Counter()
        self._changed = threading.Condition()

    def poll(self, stopping: threading.Event) -> None:
        while self._capacity.acquire() and not stopping.is_set():
            admitted: list[Any] = []
            noisy: dict[str, list[Any]] = defaultdict(list)
            messages = self._receive(stopping)
            with self._changed:
                for message in messages:
                    group = _group(message)
                    is_noisy = group and self._running[group] >= self._share
                    (noisy[group] if is_noisy else admitted).append(message)
                self._running.update(set(map(_group, admitted)))
            for held in noisy.values():
                threading.Thread(target=self._hold, args=[held, stopping], daemon=True).start()
            if admitted:
                threading.Thread(target=self._deliver, args=[admitted], daemon=True).start()
            else:
                self._capacity.release()

    def _receive(self, stopping: threading.Event) -> list[Any]:
        try:
            answer = self._sqs.receive_message(
                QueueUrl=self._source.url,
                MaxNumberOfMessages=self._source.batch_size,
                MessageSystemAttributeNames=["All"],
                WaitTimeSeconds=5,
            )
        except (BotoCoreError, ClientError):
            stopping.wait(1)
            return []
        return [] if stopping.is_set() else list(answer.get("Messages", ()))

    def _hold(self, messages: list[Any], stopping: threading.Event) -> None:
        group = _group(messages[0])
        with self._changed:
            self._changed.wait_for(lambda: self._running[group] < self._share)
            self._running[group] += 1
        if self._capacity.acquire() and not stopping.is_set():
            self._deliver(messages)

    def _deliver(self, messages: list[Any]) -> None:
        # Messages that are not deleted come back after their visibility timeout, as on AWS.
        with suppress(InvocationFailed, BotoCoreError, ClientError):
            result = self._workers.invoke(sqs_event(messages, self._source.arn))
            failed = {failure["itemIdentifier"] for failure in result["batchItemFailures"]}
            done = [
                {"Id": str(number), "ReceiptHandle": message["ReceiptHandle"]}
                for number, message in enumerate(messages)
                if message["MessageId"] not in failed
            ]
            if done:
                self._sqs.delete_message_batch(QueueUrl=self._source.url, Entries=done)
        with self._changed:
            self._running.subtract(set(map(_group, messages)))
            self._changed.notify_all()
        self._capacity.release()


def _group(message: Any) -> str:
    return str(message.get("Attributes", {}).get("MessageGroupId", ""))
