"""What a registry's settings file says about its site."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from kledger.errors import LedgerError
from kledger.records.findings import quoted
from kledger.records.parsers.reading import DataFile

SETTINGS = "mkdocs.yml"
SETTINGS_APART = "kledger-site.yml"
"""For a repository whose mkdocs.yml, and so whose site/, belong to its own documentation."""


@dataclass(frozen=True)
class SiteSettings:
    name: str
    url: str | None
    """The site's public address, ending in a slash."""
    repository: str | None
    now: datetime
    is_the_tools_own: bool = False
    """Whether this is the registry that the manual's examples and figures come from."""


def default_folder(root: Path) -> Path:
    return root / ("kledger-site" if (root / SETTINGS_APART).exists() else "site")


def read_config(path: Path) -> dict[str, Any]:
    documents = DataFile.read(path).documents if path.exists() else []
    return documents[0] if documents and isinstance(documents[0], dict) else {}


def _address(given: object, what: str) -> str | None:
    if given and not str(given).startswith(("https://", "http://")):
        raise LedgerError(f"{what} must start with https://, and is {quoted(given)}")
    return str(given).rstrip("/") if given else None


def read_settings(
    root: Path, now: datetime, url: str | None, repository: str | None
) -> SiteSettings:
    """`url` and `repository` override the file."""
    path = root / (SETTINGS_APART if (root / SETTINGS_APART).exists() else SETTINGS)
    try:
        config = read_config(path)
    except LedgerError as fault:
        if path.name == SETTINGS_APART:
            raise
        advice = f"If that file is for other documentation, kledger init . writes {SETTINGS_APART}"
        raise LedgerError(f"{fault}\n{advice}, which is read in its place.") from None
    extra = config["extra"] if isinstance(config.get("extra"), dict) else {}
    url = _address(url or config.get("site_url"), "the site's address")
    repository = _address(repository or extra.get("repository"), "the repository's address")
    name = str(config.get("site_name") or "Kernel Ledger")
    repository = repository and repository.removesuffix(".git")
    return SiteSettings(name, url and f"{url}/", repository, now, (root / "tools/kledger").is_dir())
