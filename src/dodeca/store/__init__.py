"""Everything that is saved, in one SQLite file: an append-only log for each table."""
