"""Reads git repositories. It writes nothing to them, and runs none of their programs."""
