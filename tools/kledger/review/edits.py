"""Edits to merged records' metadata. No digest guards it, and answers are worded with it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from kledger.formatting import plural
from kledger.ranking.standings import Standings
from kledger.records.definitions import Implementation, Project
from kledger.records.record import Record
from kledger.review.outline import clipped
from kledger.review.ownership import Ownership
from kledger.review.proposal import Proposal
from kledger.review.report import Edit
from kledger.review.sentences import flattened
from kledger.review.warnings import RecordWarning, warning

# `baseline` is here because it decides what every speed-up is measured from.
_CREDIT = {"authors", "labels.project", "labels.credit", "labels.license", "labels.baseline"}


def edits_in(proposal: Proposal) -> Iterator[Edit]:
    """By digest, since a second copy at an earlier path changes the metadata too."""
    for now in proposal.after:
        was = proposal.before.find(now.digest, Record)
        if was and was.metadata != now.metadata:
            old, new = flattened(was.metadata), flattened(now.metadata)
            for name in old | new:
                if old.get(name) != new.get(name):
                    # Implementations are tied to a project by its name.
                    credit = name in _CREDIT or (now.kind, name) == ("SoftwareProject", "name")
                    values = old.get(name, ""), new.get(name, "")
                    yield Edit(now.digest, f"{now.kind} {was.name}", name, *values, credit)


def others_edited(
    edits: Sequence[Edit], proposal: Proposal, before: Standings, ownership: Ownership
) -> Iterator[RecordWarning]:
    """One warning for each change of a field, however many of an owner's records it is made in."""
    alike: dict[tuple[str, ...], list[Record]] = defaultdict(list)
    for edit in edits:
        merged = proposal.before.get(edit.digest, Record)
        if not ownership.is_proven(merged):
            alike[ownership.owner(merged), edit.field, edit.before, edit.after].append(merged)
    wins = Counter(c.winner.implementation for c in before.comparisons if c.winner)
    for (owner, field, old, new), records in alike.items():
        first, now = records[0], proposal.after.get(records[0].digest, Record)
        which = f"the {first.kind} {first.name}"
        which += f" and {plural(len(records) - 1, 'other')}" if records[1:] else ""
        won = sum(wins[record] for record in records if isinstance(record, Implementation))
        message = (
            f"{_loss(first, now, field, won, owner)}: {field} of {which}, by {owner}, goes from "
            f"{_shown(old)} to {_shown(new)}; ask them. If it is your own, only a GitHub login "
            "proves it (check --author LOGIN)"
        )
        path = "metadata", *field.split(".", 1)
        yield now, warning("edits-others-record", path, message)


def _loss(was: Record, now: Record, field: str, wins: int, owner: str) -> str:
    if isinstance(was, Implementation) and isinstance(now, Implementation):
        names = {"labels.project": (was.project_name or was.title, now.project_name or now.title)}
        names |= dict.fromkeys(("title", "name"), (was.title, now.title))
        loser, gainer = names.get(field, ("", ""))
        if loser != gainer:
            return f"{loser} loses {plural(wins, 'win') if wins else 'its results'} to {gainer}"
    if isinstance(was, Project) and field == "name":
        return f"{was.display_name} loses its kernels and its badge"
    return f"{owner} loses {'credit' if field in _CREDIT else 'their wording'}"


def _shown(value: str) -> str:
    return f"“{clipped(value, 200)}”" if value else "nothing"
