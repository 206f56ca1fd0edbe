"""Runs the web server. Its pages are in the Datasette plugin."""
