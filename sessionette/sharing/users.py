"""Who may log in: password hashes and the signing secret, in one file that only its owner reads."""

import hashlib
import os
import re
import secrets
import time
from pathlib import Path

import msgspec

from sessionette import extras, locations
from sessionette.atomic_files import replacing
from sessionette_ingest.errors import SessionetteError

SECRET_VARIABLE = "SESSIONETTE_SECRET"
TOKEN_PREFIX = "dstok_"
STAMP_CLAIM = "p"

_NAME = re.compile(r"\w[\w.@+-]{0,63}")
_HASH = re.compile(r"pbkdf2_sha256\$[1-9][0-9]{0,7}\$[!-#%-~]+\$[A-Za-z0-9+/=]+")
_SHORTEST_PASSWORD = 8


class Users(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The content of a users file."""

    password_hashes: dict[str, str] = {}
    secret: str | None = None

    def __post_init__(self) -> None:
        for name, password_hash in self.password_hashes.items():
            if not _HASH.fullmatch(password_hash):
                raise ValueError(f"`{name}` has no valid password hash")

    def signing_secret(self) -> str | None:
        """Return the secret for cookies and tokens. The environment's overrides the file's."""
        return os.environ.get(SECRET_VARIABLE) or self.secret or None

    def stamp(self, name: str) -> str | None:
        """Return a digest of the user's password hash, or None for an unknown user.

        Cookies and tokens carry it, so that they stop working when the password changes.
        """
        password_hash = self.password_hashes.get(name)
        return password_hash and hashlib.sha256(password_hash.encode()).hexdigest()[:16]

    def is_current(self, name: str, stamp: str | None) -> bool:
        """Tell whether a stamp belongs to the user's present password."""
        return stamp is not None and stamp == self.stamp(name)

    def has_password(self, name: str, password: str) -> bool:
        """Tell whether this is the user's password.

        It is slow on purpose, and just as slow for a name that does not exist.
        """
        from datasette_auth_passwords.utils import hash_password, verify_password

        if name not in self.password_hashes:
            hash_password(password)
            return False
        return bool(verify_password(password, self.password_hashes[name]))


def file(named: Path | None = None) -> Path:
    """Return the named users file, or else the one beside the settings."""
    return named.expanduser() if named else locations.config_file().with_name("users.json")


def read(path: Path) -> Users:
    """Read a users file. A missing file has no users."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=Users)
    except FileNotFoundError:
        return Users()
    except OSError as error:
        raise SessionetteError(f"Cannot read {path}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise SessionetteError(
            f"{path} is not a users file: {error}. Correct it, or name another with --users."
        ) from error


def copy_without_secret(path: Path, target: Path) -> None:
    """Copy only the password hashes, for a site that gets its secret from the environment."""
    if target.resolve() == path.resolve():
        raise SessionetteError(f"{target} is the users file itself. Choose another place.")
    _write(target, Users(read(path).password_hashes))


def check_new(path: Path, name: str) -> None:
    """Raise if `add` would refuse this name or file, before a password is asked for."""
    extras.require("share", only="datasette_auth_passwords")
    read(path)
    if not _NAME.fullmatch(name):
        raise SessionetteError(
            f"`{name}` cannot be a user's name. Use up to 64 letters, digits and `_.@+-`."
        )


def add(path: Path, name: str, password: str) -> bool:
    """Add a user or change their password, and tell whether the user is new."""
    check_new(path, name)
    if len(password) < _SHORTEST_PASSWORD:
        raise SessionetteError(f"Choose a password of {_SHORTEST_PASSWORD} characters or more.")
    from datasette_auth_passwords.utils import hash_password

    password_hash = hash_password(password)
    # A file without a secret was made so on purpose, and stays so.
    users = read(path) if path.exists() else Users(secret=secrets.token_hex(32))
    is_new = name not in users.password_hashes
    users.password_hashes[name] = password_hash
    _write(path, users)
    return is_new


def remove(path: Path, name: str) -> None:
    """Remove a user. Raise if there is none of that name."""
    users = _read_with_user(path, name)
    del users.password_hashes[name]
    _write(path, users)


def token(path: Path, name: str, lifetime_seconds: int | None = None) -> str:
    """Return one of Datasette's signed tokens for a user, made without a server."""
    from itsdangerous import URLSafeSerializer

    users = _read_with_user(path, name)
    if not (secret := users.signing_secret()):
        raise SessionetteError(
            f"{path} holds no secret to sign with. "
            f"Set {SECRET_VARIABLE} to the same long random text here and for the server."
        )
    claims = {"a": name, "t": int(time.time()), STAMP_CLAIM: users.stamp(name)}
    if lifetime_seconds:
        claims["d"] = lifetime_seconds
    return TOKEN_PREFIX + URLSafeSerializer(secret, "token").dumps(claims)


def _read_with_user(path: Path, name: str) -> Users:
    """Read the users file, and raise unless it has this user."""
    users = read(path)
    if name not in users.password_hashes:
        raise SessionetteError(f"{path} has no user `{name}`. `sessionette user list` names them.")
    return users


def _write(path: Path, users: Users) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(path) as partial:
        partial.chmod(0o600)
        partial.write_bytes(msgspec.json.format(msgspec.json.encode(users)) + b"\n")
