"""Looks after an archive: status, checks, backups, salvage, and restoring transcripts."""
