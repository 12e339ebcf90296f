"""How any part of the command says no."""


class Refusal(Exception):
    """The command cannot do what was asked. The message says why, and what to do."""
