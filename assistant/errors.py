"""Errors that a person is meant to read."""


class Problem(Exception):
    """Something that whoever runs heytable can fix. The command line prints it without a traceback."""

    status = 1  # the exit status


class Offline(Problem):
    """A download could not reach its server."""
