"""The two ways in which a scenario ends without a comparison."""


class CannotError(Exception):
    """The agent has no way to do this, so the scenario is skipped."""


class TrialError(Exception):
    """The agent or Sessionette did not run as planned, so there is nothing to compare."""
