"""Random names and jitter. Everything random comes from `entropy`, so a simulation can seed it."""

import hashlib
import random

entropy: random.Random = random.SystemRandom()

# In ASCII order, so that encoded numbers sort as numbers do.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
GENERATION_LENGTH = 12
# Stands for the tenant of what belongs to no workspace. Every real tenant's name holds a "~".
DEPLOYMENT = "DEPLOYMENT"


def encode_number(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> shift & 31] for shift in range(5 * (length - 1), -1, -5))


def decode_number(text: str) -> int:
    number = 0
    for character in text:
        number = number << 5 | ALPHABET.index(character)
    return number


def random_text(length: int) -> str:
    return encode_number(entropy.getrandbits(5 * length), length)


def new_generation() -> str:
    """Tells a workspace or routine apart from a deleted one that had the same id."""
    return random_text(GENERATION_LENGTH)


def backoff(tries: int, *, ceiling: int = 400) -> float:
    return entropy.uniform(0, min(ceiling, 8 << min(tries, 10)))


def spread_wait(wait: int, *, longest: int, asked: int) -> int:
    """Never sooner than the target `asked`, and never the same for all that failed together."""
    wait = min(wait, longest)
    ours = entropy.uniform(0.9 * wait, min(1.1 * wait, longest))
    theirs = asked + entropy.uniform(0, max(asked / 10, 1000)) if asked else 0
    return round(max(ours, theirs))


def tenant_of(workspace_id: str, generation: str) -> str:
    """The prefix of every key that one generation of a workspace owns."""
    return f"{workspace_id}~{generation}"


def workspace_id_of(tenant: str) -> str:
    return tenant.partition("~")[0]


def owner_tag(owner: str) -> str:
    """Stands for a routine's owner in keys, and in items that must stay small."""
    return encode_number(int.from_bytes(hashlib.sha256(owner.encode()).digest()), 24)
