"""Signed cookies made of named parts: `v=1|name=text|….signature`."""

import hmac
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from itsdangerous import Signer
from itsdangerous.signer import SigningAlgorithm
from werkzeug import Request, Response

KEPT_DAYS = 400
KEPT_SECONDS = KEPT_DAYS * 24 * 60 * 60


class _KeyedBlake2(SigningAlgorithm):
    """A 128-bit MAC: short, to leave the cookies' room to the games, and faster than HMAC."""

    def get_signature(self, key: bytes, value: bytes) -> bytes:
        return blake2b(value, key=key, digest_size=16).digest()


class Unsealed(NamedTuple):
    parts: dict[str, str]
    by_old_key: bool


class Seal:
    """Signs with the first key and accepts any. No timestamp: expiry is left to the browser."""

    def __init__(self, keys: Sequence[str], purpose: str) -> None:
        self._signers = [
            Signer(
                hmac.digest(key.encode(), purpose.encode(), "sha256"),
                key_derivation="none",
                algorithm=_KeyedBlake2(),
            )
            for key in keys
        ]

    def close(self, parts: Mapping[str, str]) -> str:
        text = "|".join([f"{name}={part}" for name, part in parts.items()])
        return self._signers[0].sign(text).decode()

    def open(self, cookie: str) -> Unsealed | None:
        text, _, signature = cookie.rpartition(".")
        if not cookie.isascii():
            return None
        for signer in self._signers:
            if hmac.compare_digest(signer.get_signature(text), signature.encode()):
                parts = dict([part.partition("=")[::2] for part in text.split("|")])
                return Unsealed(parts, signer is not self._signers[0])
        return None


@dataclass(frozen=True)
class Cookie:
    name: str
    path: str
    seal: Seal

    def received(self, request: Request) -> str:
        """The cookie's value, or "". Werkzeug's parser is slow on values as long as these."""
        header: str = request.environ.get("HTTP_COOKIE", "")
        # Some servers join repeated Cookie headers with commas.
        for pair in header.replace(",", ";").split(";"):
            name, _, value = pair.partition("=")
            if name.strip() == self.name:
                return value.strip(' "')
        return ""

    def send(self, response: Response, value: str, kept: bool, secure: bool) -> None:
        response.set_cookie(
            self.name,
            value,
            max_age=KEPT_SECONDS if kept else None,
            path=self.path,
            secure=secure,
            httponly=True,
            samesite="Lax",
        )
