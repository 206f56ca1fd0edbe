"""The errors that are meant for people to read."""


class SessionetteError(Exception):
    """An expected failure. Its message is one line that names the cause and the way out."""


class UsageError(SessionetteError):
    """A request that is wrong in itself, whatever the archive holds."""


class NotFoundError(SessionetteError):
    """What was asked for by name is not there."""


class SessionetteWarning(UserWarning):
    """Something that may make an answer incomplete, such as transcripts that are not read yet."""


def was_interrupted(error: BaseException) -> bool:
    """Tell whether SQLite raised the error, or its cause, because it was told to stop."""
    return "SQLITE_INTERRUPT" in (
        getattr(e, "sqlite_errorname", "") for e in (error, error.__cause__)
    )
