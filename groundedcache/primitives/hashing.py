"""Digests for keys, tags and evidence."""

from hashlib import sha256

_EMPTY = sha256()  # copying is quicker than starting anew


def digest(*parts: str) -> str:
    """A 128-bit hex digest. Each part is prefixed with its length, so ("a:b", "c") and ("a", "b:c") differ."""
    hasher = _EMPTY.copy()
    for part in parts:
        hasher.update(f"{len(part)}:{part}".encode("utf-8", "surrogatepass"))
    return hasher.hexdigest()[:32]
