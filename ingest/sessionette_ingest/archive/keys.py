"""The hashes that name a row or a session in every archive."""

from hashlib import blake2b

from sessionette_ingest.records import BUILT_ON, StoredKey


def key_of(namespace: str, name: str) -> int:
    """Hash a name to 64 bits. Among ten million rows, a collision's odds are 3 in a million."""
    if type(name) is StoredKey:
        return int(name)
    namespace = BUILT_ON.get(namespace, namespace)
    digest = blake2b(f"{namespace}:{name}".encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "big", signed=True)


def subject_key(name: str) -> int:
    """The key of a session id or alias."""
    return key_of("subject", name)
