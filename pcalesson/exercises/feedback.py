"""What check() says."""

import html
from dataclasses import dataclass
from typing import Literal

Status = Literal["right", "wrong", "waiting"]

_LOOKS: dict[Status, tuple[str, str]] = {
    "right": ("✓ Right.", "#009e73"),
    "wrong": ("✗ Not yet.", "#d55e00"),
    "waiting": ("○ Your turn.", "#8a929b"),
}


@dataclass(frozen=True, repr=False)
class Feedback:
    status: Status
    message: str

    @classmethod
    def from_text(cls, text: str) -> "Feedback | None":
        """Read back what a notebook has saved of some feedback."""
        for status, (verdict, _) in _LOOKS.items():
            if text.startswith(verdict):
                return cls(status, text.removeprefix(verdict).strip())
        return None

    @property
    def passed(self) -> bool:
        return self.status == "right"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{_LOOKS[self.status][0]} {self.message}"

    def _repr_html_(self) -> str:
        verdict, color = _LOOKS[self.status]
        words, _, listing = html.escape(self.message, quote=False).partition("\n")
        listing = listing and f"<pre>{listing}</pre>"
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="border-left: 4px solid {color}; '
            f'padding: 4px 10px"><b>{verdict}</b> {words}{listing}</div>'
        )


NOT_TRIED = Feedback("waiting", "Replace the three dots with your answer, then run the cell again.")
