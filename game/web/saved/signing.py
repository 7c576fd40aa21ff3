"""Entries with a signature: `v=2|name=text.SIGNATURE`."""

import hmac
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from itsdangerous import Signer
from itsdangerous.signer import SigningAlgorithm

from game.web.saved.entries import Entries, read_entries, write_entries


class _KeyedBlake2(SigningAlgorithm):
    """A 128-bit MAC: short, to leave the cookies' room to the games."""

    def get_signature(self, key: bytes, value: bytes) -> bytes:
        return blake2b(value, key=key, digest_size=16).digest()


class Unsealed(NamedTuple):
    entries: Entries
    by_old_key: bool


class Seal:
    """Signs with the first key and accepts any. No timestamp: expiry is left to the browser.

    What was signed for one purpose doesn't open for another.
    """

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = keys

    def close(self, purpose: str, entries: Entries) -> str:
        return self.sign(purpose, write_entries(entries))

    def open(self, purpose: str, sealed: str) -> Unsealed | None:
        if (key := self.key_of(purpose, sealed)) is None:
            return None
        return Unsealed(read_entries(sealed.rpartition(".")[0]), by_old_key=key > 0)

    def sign(self, purpose: str, text: str) -> str:
        return _signer(self._keys[0], purpose).sign(text).decode()

    def key_of(self, purpose: str, signed: str) -> int | None:
        """Which of the keys signed it, if any did."""
        if not signed.isascii():
            return None
        text, _, signature = signed.rpartition(".")
        for number, key in enumerate(self._keys):
            if hmac.compare_digest(_signer(key, purpose).get_signature(text), signature.encode()):
                return number
        return None


@lru_cache(maxsize=64)
def _signer(key: str, purpose: str) -> Signer:
    derived = hmac.digest(key.encode(), purpose.encode(), "sha256")
    return Signer(derived, key_derivation="none", algorithm=_KeyedBlake2())
