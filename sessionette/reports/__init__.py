"""Answers drawn from many rows: statistics, artifacts and summaries."""
