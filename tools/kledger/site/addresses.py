"""Addresses, from the site's root. They come from digests and specs, which nobody can edit."""

from kledger.formatting import short, slug
from kledger.ranking.boards import BoardEntry
from kledger.ranking.comparisons import Comparison
from kledger.records.record import Record
from kledger.topics.catalog import Topic
from kledger.topics.models import Model

API = "api/v1/"
FEED = "changes/feed.xml"


def digits(digest: str) -> str:
    return digest.removeprefix("sha256:")


def run(record: Record) -> str:
    return f"runs/{digits(record.digest)}/"


def setup(digest: str) -> str:
    """What runs share. It is named by its content, so it is not permanent."""
    return f"setups/{short(digest)}/"


def operation(record: Record) -> str:
    return f"operations/{digits(record.digest)}/"


def across_gpus(record: Record) -> str:
    return f"{operation(record)}gpus/"


def kernel(record: Record) -> str:
    return f"kernels/{digits(record.digest)}/"


def project(record: Record) -> str:
    return f"projects/{digits(record.digest)}/"


def losses(record: Record) -> str:
    return f"{project(record)}behind/"


def kernels(record: Record) -> str:
    return f"{project(record)}kernels/"


def qualification(record: Record) -> str:
    return f"qualifications/{digits(record.digest)}/"


def board(key: str) -> str:
    """Of a board, or by its digest of a problem set."""
    return f"boards/{digits(key)}/"


def entrant(entry: BoardEntry) -> str:
    return f"entrants/{digits(entry.attempt.key)}/"


def duel(one: BoardEntry, other: BoardEntry) -> str:
    return board(one.board.key) + "-".join(sorted(short(e.attempt.key) for e in (one, other))) + "/"


def gpu(device: str) -> str:
    return f"gpus/{slug(device)}/"


def topic(subject: Topic) -> str:
    return f"topics/{subject.slug}/"


def topic_view(subject: Topic, device: str, dtype: str) -> str:
    return f"{topic(subject)}{slug(device)}/{slug(dtype)}/"


def model(subject: Model) -> str:
    return f"models/{subject.slug}/"


def model_view(subject: Model, device: str, split: int) -> str:
    return f"{model(subject)}{slug(device)}/tp{split}/"


def badge(record: Record) -> str:
    """By name, so that a README's link outlasts a correction of the project's record."""
    return f"badges/{slug(record.name)}.svg"


def source(name: str) -> str:
    return f"sources/{name}/"


def file(digest: str) -> str:
    # Always .txt, so that no browser runs what a submitter pinned.
    return f"files/{digits(digest)}.txt"


def api(collection: str, digest: str) -> str:
    return f"{API}{collection}/{digits(digest)}.json"


def anchor(comparison: Comparison) -> str:
    return f"c-{short(comparison.key)}"


def page(first: str, number: int) -> str:
    """The `number`th page, from 1, of the list that starts at `first`."""
    return first if number == 1 else f"{first}page-{number}/"


def root_from(address: str) -> str:
    return "../" * address.count("/") or "./"
