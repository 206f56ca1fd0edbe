"""The one error that is meant for people to read."""


class SessionetteError(Exception):
    """An expected failure. Its message is one line that names the cause and the way out."""
