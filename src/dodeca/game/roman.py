"""The Roman game: three six-sided dice, one throw each, and the highest sum wins."""

from dataclasses import dataclass, replace
from typing import Self

from dodeca.game.round import Play, Round, Source
from dodeca.game.throw import VENUS, Throw


@dataclass(frozen=True, slots=True)
class RomanRound(Round):
    """Played in heats: those tied on top throw again, from a high total of nothing."""

    tied: tuple[str, ...] = ()  # who holds this heat's high total, the leader first

    @property
    def leaders(self) -> tuple[str, ...]:
        return self.tied

    @property
    def why_no_pass(self) -> str:
        return "There is no passing in the Roman game; throw."

    def _thrown(self, player: str, throw: Throw, source: Source) -> Self:
        total = throw.points
        outcome = "venus" if throw == VENUS else self._outcome(total)
        plays = (*self.plays, Play(player, throw, source, total, outcome))
        queue = () if throw == VENUS else self.queue[1:]
        tied = self.tied
        if total >= self.high:
            tied = (*tied, player) if total == self.high else (player,)
        if not queue and len(tied) > 1:
            return replace(self, queue=tied, tied=(), leader=None, high=0, plays=plays)
        high = max(total, self.high)
        return replace(self, queue=queue, tied=tied, leader=tied[0], high=high, plays=plays)
