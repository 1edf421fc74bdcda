"""The parts of the table, each drawn from the view."""

from rich.table import Table
from rich.text import Text
from textual.reactive import reactive
from textual.widget import Widget

from dodeca.game.names import fenced
from dodeca.terminal.screens.solids import die
from dodeca.view.lines import Line
from dodeca.view.seats import Seat
from dodeca.view.views import Dice, View
from dodeca.view.words import does

GOLD, SKY, MINT, ROSE, MUTED = "#ffd166", "#7fdbff", "#7ee2a8", "#ff9f9f", "#8fa99d"

_COLOURS = {
    "again": SKY,
    "lead": GOLD,
    "tie": ROSE,
    "win": MINT,
    "record": GOLD,
    "coach": GOLD,
    "coins": GOLD,
}
_STANDINGS = {
    "turn": ("▶", "throwing", "bold"),
    "leader": ("★", "leads", GOLD),
    "winner": ("★", "won", f"bold {MINT}"),
    "failed": ("·", "missed", MUTED),
    "out": ("×", "out", MUTED),
    "next-round": ("+", "next round", MUTED),
}
_TALLEST_DIE = 14


class DiceTray(Widget):
    dice = reactive(Dice(2, 20))
    spin = reactive(0.0)
    colour = reactive("")

    def render(self) -> Text:
        count, sides, faces = self.dice.count, self.dice.sides, self.dice.faces
        rows = min(self.size.height, (self.size.width // count - 1) // 2, _TALLEST_DIE)
        numbers = list(map(str, faces)) if faces and not self.spin else [""] * count
        spins = [self.spin * (-1) ** index * (1 + index / 4) for index in range(count)]
        dice = [die(sides, face, rows, spin) for face, spin in zip(numbers, spins, strict=True)]
        text = Text("\n".join(map(" ".join, zip(*dice, strict=True))), "bold", no_wrap=True)
        text.highlight_regex(r"[\u2801-\u28ff╱╲▔▁▕▏]+", f"not bold {self.colour or MUTED}")
        return text


class Race(Widget):
    """The chance in hand, creeping up on the total to beat."""

    total = reactive(0.0)
    high = reactive(0)

    def render(self) -> Text:
        if not self.high:
            return Text()
        width = min(self.size.width - 6, 44)
        scale = width / max(self.high * 1.25, self.total)
        filled, post = round(self.total * scale), round(self.high * scale)
        bar = Text()
        for cell in range(width + 1):
            colour = MUTED if cell >= filled else GOLD if self.total > self.high else SKY
            bar.append(*("┃", GOLD) if cell == post else ("━" if cell < filled else "·", colour))
        return bar


def headline(view: View) -> Text:
    if view.winner:
        return Text(f"★ {fenced(view.winner)} won with {view.high} ★", f"bold {MINT}")
    if view.high is None or view.leader is None:
        return Text(view.target or "No total to beat yet", MUTED)
    return Text.assemble(
        (f"{view.high} {view.aim}", f"bold {GOLD}"), f" · {does(view.leader, 'lead')}"
    )


def whose_turn(view: View) -> Text:
    if not view.turn:
        return Text("" if view.winner else view.status)
    spent = view.chances - view.chances_left
    pips = "" if view.adder else "  " + "●" * view.chances_left + "○" * spent
    return Text.assemble((view.status, "bold"), (pips, GOLD))


def told(lines: list[Line]) -> Text:
    text = Text()
    for line in lines:
        colour = _COLOURS.get(line.kind, "")
        if line.cry:
            text.append(f" {line.cry} ", f"bold reverse {colour or ROSE}").append(" ")
        text.append(f"{line.text}\n", colour)
    text.rstrip()
    return text


def mood(view: View) -> str:
    """The colour of the dice: that of the last thing that was worth a colour."""
    colours = (_COLOURS.get(line.kind) for line in reversed(view.news) if line.kind != "coach")
    return next(filter(None, colours), "")


def seats(view: View, most: int) -> Table:
    """At a crowded table, the seats from the thrower's on."""
    table = Table.grid(padding=(0, 1), expand=True)
    table.add_column(no_wrap=True, ratio=1)
    for _ in range(2):
        table.add_column(justify="right", no_wrap=True)
    table.add_row("", "", Text(view.score_label, MUTED))
    first = next((n for n, seat in enumerate(view.seats) if seat.standing == "turn"), 0)
    first = min(first, max(len(view.seats) - most, 0))
    for seat in view.seats[first : first + most]:
        mark, _, style = _STANDINGS.get(seat.standing, (" ", "", ""))
        role = "" if seat.role == "person" else f" {seat.role}"
        name = Text.assemble(
            f"{mark} {fenced(seat.name)}", (role, f"not bold {MUTED}"), style=style
        )
        table.add_row(name, _chance(seat), Text(seat.score, MUTED))
    return table


def _chance(seat: Seat) -> Text:
    if seat.chance is None or seat.standing == "out":
        return Text(_STANDINGS.get(seat.standing, ("", "", ""))[1], MUTED)
    filled = round(seat.chance * 5)
    return Text.assemble(("▰" * filled, SKY), ("▱" * (5 - filled), MUTED), f"{seat.percent:>5}")
