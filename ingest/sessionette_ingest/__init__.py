"""The write side of Sessionette: transcript files become records, and records become rows."""
