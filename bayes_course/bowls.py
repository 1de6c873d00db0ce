"""The rules of the three-bowls game. The player's hand is on A, and B or C is lifted."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

BOWLS = ("A", "B", "C")
LIFTERS = ("blind lifter", "knowing host")
ENDINGS = ("staying wins", "switching wins", "egg uncovered")


class Round(NamedTuple):
    lifter: str
    egg: str
    lifted: str

    @property
    def other(self) -> str:
        """The bowl that the player can switch to."""
        return "B" if self.lifted == "C" else "C"

    @property
    def spoilt(self) -> bool:
        """The lift uncovered the egg, which leaves nothing to choose."""
        return self.lifted == self.egg

    @property
    def ending(self) -> str:
        stay, switch, uncovered = ENDINGS
        return uncovered if self.spoilt else stay if self.egg == "A" else switch


def deal(lifter: str, rng: Random) -> Round:
    """Hide the egg, and lift a bowl."""
    if lifter not in LIFTERS:
        raise ValueError(f"There is no lifter called {lifter!r}. Choose from {LIFTERS}.")
    egg = rng.choice(BOWLS)
    allowed = [bowl for bowl in BOWLS[1:] if lifter == "blind lifter" or bowl != egg]
    return Round(lifter, egg, rng.choice(allowed))


@dataclass(frozen=True)
class Game:
    """The round on the table, and those before it. A move gives a new Game."""

    round: Round
    chosen: str | None = None
    earlier: tuple[Round, ...] = ()

    @property
    def waiting(self) -> bool:
        """The player has yet to stay or switch."""
        return self.chosen is None and not self.round.spoilt

    @property
    def finished(self) -> tuple[Round, ...]:
        # Counting a round before the player has chosen would give its egg away.
        return self.earlier if self.waiting else (*self.earlier, self.round)

    def choose(self, *, switch: bool) -> "Game":
        if not self.waiting:
            return self
        return replace(self, chosen=self.round.other if switch else "A")

    def next_round(self, lifter: str, rng: Random) -> "Game":
        """Deal again. A round that is still waiting for a choice is dropped, uncounted."""
        return Game(deal(lifter, rng), earlier=self.finished)

    def fast_forward(self, rounds: int, rng: Random) -> "Game":
        """Add rounds with the same lifter to the tally, leaving the one on the table as it is."""
        played = (deal(self.round.lifter, rng) for _ in range(rounds))
        return replace(self, earlier=(*self.earlier, *played))

    def tally(self) -> dict[str, tuple[int, ...]]:
        """For each lifter, how many rounds had each of ENDINGS."""
        counts = Counter((played.lifter, played.ending) for played in self.finished)
        return {lifter: tuple(counts[lifter, ending] for ending in ENDINGS) for lifter in LIFTERS}

    def commentary(self) -> str:
        """What has just happened, and what the player can do now."""
        lifter, egg, lifted = self.round
        if self.round.spoilt:
            return (
                f"The {lifter} lifts {lifted} and uncovers the egg. There is nothing to choose, "
                "so this round does not count."
            )
        if self.waiting:
            return (
                f"The {lifter} lifts {lifted}, and it is empty. "
                f"Will you stay with A, or switch to {self.round.other}?"
            )
        move = "stayed with" if self.chosen == "A" else "switched to"
        result = "won" if self.chosen == egg else "lost"
        return f"You {move} {self.chosen} and {result}: the egg was under {egg}."
