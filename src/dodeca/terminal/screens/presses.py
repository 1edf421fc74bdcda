"""Telling a press of a key from the repeats of one that is held down."""

REPEAT = 0.12  # seconds; presses closer together than this come from a held key
HANDOVER = 0.7  # longer than the wait before a held key first repeats


class Presses:
    """Goes by when each press was made, since a busy screen may get to several at once."""

    def __init__(self) -> None:
        self._gap = self._latest = self._thrown_at = float("-inf")
        self._thrown_for: str | None = None

    def note(self, time: float) -> None:
        self._gap, self._latest = time - self._latest, time

    def may_throw(self, turn: str | None) -> bool:
        """The next person must get to see the table before a key throws for them."""
        handed_over = turn is None or turn != self._thrown_for
        too_soon = handed_over and self._latest - self._thrown_at < HANDOVER
        return self._gap >= REPEAT and not too_soon

    def hold_off(self, time: float) -> None:
        """The screen changed by itself at this time, and must be seen before a key throws."""
        self._thrown_at, self._thrown_for = time, None

    def threw(self, player: str | None) -> None:
        self._thrown_at, self._thrown_for = self._latest, player
