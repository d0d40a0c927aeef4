"""The FAIRMINES_* variables, and the secret with its file."""

import os
import re
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile

from filelock import FileLock
from platformdirs import user_data_path

MIN_SECRET_LENGTH = 32


class BadSetting(Exception):
    """The server cannot start. The message says what to change."""


@dataclass(frozen=True)
class Settings:
    secret: str = field(repr=False)
    reveal_safe: int = 2
    flag_mine: int = 2
    rate_limit: int = 6000
    cors_origins: tuple[str, ...] = ("*",)
    metrics: bool = False
    # Such as "/mines", or "" for the root.
    base_path: str = ""


def load_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    def number(name: str, default: int) -> int:
        text = environ.get(name, "").strip() or str(default)
        if not text.isdecimal():
            raise BadSetting(f"{name} must be a whole number, 0 or more, not {text!r}.")
        return int(text)

    origins = environ.get("FAIRMINES_CORS_ORIGINS", "*").replace(",", " ").split()
    return Settings(
        reveal_safe=number("FAIRMINES_REVEAL_SAFE", Settings.reveal_safe),
        flag_mine=number("FAIRMINES_FLAG_MINE", Settings.flag_mine),
        rate_limit=number("FAIRMINES_RATE_LIMIT", Settings.rate_limit),
        cors_origins=tuple(origin.rstrip("/") for origin in origins),
        metrics=bool(number("FAIRMINES_METRICS", 0)),
        base_path=_read_base_path(environ.get("FAIRMINES_BASE_PATH", "")),
        secret=_load_secret(environ),
    )


def _read_base_path(text: str) -> str:
    segments = [segment for segment in text.strip().split("/") if segment]
    # The path goes into pages and headers as it stands.
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", segment, re.ASCII) for segment in segments):
        raise BadSetting(
            "FAIRMINES_BASE_PATH must be a path such as /mines, of ASCII letters, digits and "
            f"- _ . ~, not {text!r}."
        )
    return "".join(f"/{segment}" for segment in segments)


def warnings_about(environ: Mapping[str, str] = os.environ) -> Iterator[str]:
    """Likely mistakes that cannot be corrected, because that would change a host's boards."""
    secret = environ.get("FAIRMINES_SECRET")
    if secret is None:
        if (path := _secret_file(environ)).parts[:1] == ("~",):
            yield (
                f"The secret is in {path.absolute()}, in a folder named ~, and stays in use. "
                f"Move it to {path.expanduser()}."
            )
    elif secret != secret.removeprefix("\ufeff").strip():
        yield (
            "FAIRMINES_SECRET starts or ends with a newline, a space or a BOM, which counts as "
            "part of it. If you are restoring a secret file, remove that to get its boards back. "
            "If players already have boards from this server, leave it."
        )


def _secret_file(environ: Mapping[str, str]) -> Path:
    path = Path(environ.get("FAIRMINES_SECRET_FILE") or user_data_path("fairmines") / "secret")
    # Release 1 took ~ for a folder's name, and may have made a secret there.
    return path if os.path.isfile(path) else Path(os.path.expanduser(path))  # noqa: PTH111, PTH113


def _load_secret(environ: Mapping[str, str]) -> str:
    source = "FAIRMINES_SECRET"
    secret = environ.get(source)
    if secret is None:
        path = _secret_file(environ)
        source = f"The secret in {path}"
        try:
            if not path.exists():
                _create(path.resolve())
            secret = path.read_text("utf-8-sig").strip()
        except (OSError, UnicodeError) as error:
            raise BadSetting(
                f"Cannot use the secret file {path}: {error}. Point FAIRMINES_SECRET_FILE at a "
                "UTF-8 file or a writable place, or set FAIRMINES_SECRET."
            ) from error
        if not secret:
            raise BadSetting(
                f"The secret file {path} is empty. Restore it from your backup. Or delete it to "
                "get a new secret, which changes every daily board and breaks every board link."
            )
    try:
        secret.encode()
    except UnicodeError:
        raise BadSetting(
            f"{source} is not UTF-8 text. `openssl rand -hex 32` makes a good one."
        ) from None
    if len(secret) < MIN_SECRET_LENGTH:
        raise BadSetting(
            f"{source} has {len(secret)} characters and needs {MIN_SECRET_LENGTH} or more, so "
            "that nobody can work out the boards. `openssl rand -hex 32` makes a good one."
        )
    return secret


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Of several servers starting at once, the first writes and the others read what it wrote.
    with FileLock(f"{path}.lock"):
        if path.exists():
            return
        # Renamed once it is whole, so that nobody ever finds it empty. Its mode is 600.
        with NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
            file.write(secrets.token_hex(32) + "\n")
            file.flush()
            os.fsync(file.fileno())
        Path(file.name).replace(path)
