"""The pages that MkDocs builds: the manual, and Markdown files that we write for it."""

import html
import logging
import shutil
from collections.abc import Iterator
from pathlib import Path

import yaml

from kledger.bundled import BUNDLED
from kledger.errors import LedgerError
from kledger.records.yaml_writer import dump_yaml
from kledger.site.folder import SiteFolder
from kledger.site.settings import SiteSettings

THEME = Path(__file__).parent / "theme"
# Material's scripts serve its search, which ours replaces. The sitemap would lack the run pages.
_UNUSED = ("assets/javascripts/", "assets/images/", "sitemap.xml", "404.html")


class MaterialPages:
    def __init__(self, work: Path, settings: SiteSettings) -> None:
        self._work, self._settings = work, settings
        shutil.copytree(BUNDLED / "docs", work / "docs", copy_function=shutil.copyfile)

    def add(self, address: str, title: str, body: str) -> None:
        """The HTML travels as front matter, so that Markdown never sees a record's text."""
        path = self._work / "docs" / address / "index.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        front = yaml.dump(body, Dumper=yaml.CSafeDumper, default_style='"', width=2**30)
        path.write_bytes(f"---\n{dump_yaml({'title': title})}html: {front}---\n".encode())

    def build_into(self, folder: SiteFolder) -> None:
        from mkdocs.commands.build import build
        from mkdocs.config import load_config
        from mkdocs.exceptions import MkDocsException

        settings, built = self._settings, self._work / "site"
        config = yaml.safe_load((BUNDLED / "mkdocs.yml").read_bytes())
        config["theme"]["custom_dir"] = str(THEME)
        config |= {
            # Material's sidebar writes it as it is.
            "site_name": html.escape(settings.name),
            "site_url": settings.url,
            "site_dir": str(built),
            "not_in_nav": "*",
            "extra": {
                "name": settings.name,
                "repository": settings.repository,
                "built": settings.now.date().isoformat(),
                "is_the_tools_own": settings.is_the_tools_own,
            },
        }
        (self._work / "mkdocs.yml").write_bytes(dump_yaml(config).encode())
        logging.getLogger("mkdocs").setLevel(logging.WARNING)
        try:
            build(load_config(str(self._work / "mkdocs.yml")))
        except MkDocsException as fault:
            raise LedgerError(f"MkDocs could not build the site: {fault}") from None
        for name in _published(built):
            folder.write(name, (built / name).read_bytes())


def _published(built: Path) -> Iterator[str]:
    for path in sorted(built.rglob("*")):
        name = path.relative_to(built).as_posix()
        if path.is_file() and not name.startswith(_UNUSED) and not name.endswith(".map"):
            yield name
