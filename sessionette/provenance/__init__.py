"""Traces files and their lines back to the sessions that changed them."""
