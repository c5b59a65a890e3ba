"""Finding out whether the index still holds, and saving a new one if it does not."""

from datetime import UTC, datetime
from pathlib import Path

from kledger.index import stamps
from kledger.index.database import Database
from kledger.index.snapshot import Group, IndexView


def current(database: Database, root: Path, place: object) -> IndexView:
    """Raises InvalidRecords as `open_registry` does. An index from another `place` is not used."""
    head = database.head()
    origin, now = f"{stamps.running_tool()} {place}", datetime.now(UTC)
    survey = stamps.Survey(root)
    # Time can only cure an error, a date in the future. So a check holds till the clock goes back.
    if head and head["origin"] == origin and head["checked"] <= now.timestamp():
        shared, *groups = (Group(*group) for group in head["groups"])
        if survey.summary and survey.summary == head["stamps"] and not survey.listing.findings:
            return IndexView(database, survey.listing, shared, groups)
        known = database.get(head["files"])
    else:
        shared, groups, known = Group(*map(database.put, ([], [], [], [], [], {}))), [], {}
    snapshot = IndexView(database, survey.listing, shared, groups)
    files = survey.files(known)
    if (changed := stamps.changed_paths(known, files)) or survey.listing.findings:
        from kledger.index.regrouping import updated  # Slow to import, and seldom needed.

        snapshot = updated(snapshot, changed, files, now)
        # A file was read once for its hash and once for its record, and must have been the same.
        moved = stamps.changed_paths(files, stamps.Survey(root).files(files))
        if moved or stamps.tool_on_disk() != stamps.running_tool():
            raise stamps.FilesChanged
    groups = [snapshot.shared, *snapshot.groups]
    head = {"origin": origin, "checked": now.timestamp(), "stamps": survey.summary}
    head |= {"files": database.put(files), "groups": groups}
    database.save(head, {head["files"], *(name for group in groups for name in group)})
    return snapshot
