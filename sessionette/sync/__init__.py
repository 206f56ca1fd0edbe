"""Fills an archive and keeps it current."""
