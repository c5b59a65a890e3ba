"""The files that benchmark tools write. Each module turns one format into `ImportedResult`s."""
