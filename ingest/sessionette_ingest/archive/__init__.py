"""The SQLite archive: its schema, and everything that writes to it."""
