"""The errors that are meant for people to read."""


class SessionetteError(Exception):
    """An expected failure. Its message is one line that names the cause and the way out."""


class UsageError(SessionetteError):
    """What was asked is wrong, whatever the archive holds."""
