"""scenes.py still imports these from here."""

from ..core.thinning import thinned, thinning_note

__all__ = ["thinned", "thinning_note"]
