"""Faults that the caller can fix. Each way in translates them once: to an exit code, a status or a page."""


class BalcaoError(Exception):
    """Its message is fit to show as it is, with no traceback."""


class InvalidInput(BalcaoError):
    """A file, setting or argument is wrong."""


class NotFound(BalcaoError):
    pass


class Conflict(BalcaoError):
    """The request was fine, but someone else got there first or the state no longer allows it."""


class Stale(Conflict):
    """A form was filled in over something that has changed since. `version` is the current one."""

    def __init__(self, message: str, version: str) -> None:
        super().__init__(message)
        self.version = version


class InvalidProfile(InvalidInput):
    """A churn profile breaks its model's schema. `problems` maps each bad field to what is wrong."""

    def __init__(self, problems: dict[str, str]) -> None:
        super().__init__("; ".join(f"{field}: {problem}" for field, problem in problems.items()))
        self.problems = problems
