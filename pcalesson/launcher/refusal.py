"""How any part of the command says no."""

from ..locale import N_, _

# The system's commonest reasons, which Python gives in English.
SYSTEM_REASONS = [
    N_("File exists"),
    N_("Is a directory"),
    N_("No space left on device"),
    N_("No such file or directory"),
    N_("Not a directory"),
    N_("Permission denied"),
    N_("Read-only file system"),
]


class Refusal(Exception):
    """The command cannot do what was asked. The message says why, and what to do."""


def reason_for(error: OSError) -> str:
    return _(str(error.strerror))
