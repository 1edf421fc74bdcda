"""A table as everyone round one keyboard plays it. Both terminal modes go through this."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from dodeca.dealer.dealer import Dealer, Scene
from dodeca.game.errors import Illegal, Malformed, quoted
from dodeca.game.facts import Options, StandIn
from dodeca.game.names import clean_name, fenced
from dodeca.game.round import Round
from dodeca.game.rules import parse_rules
from dodeca.game.stakes import parse_stakes
from dodeca.game.terms import Terms, check_seats
from dodeca.game.throw import Throw, parse_throw
from dodeca.store.notebooks import SavedNotebook
from dodeca.terminal.sitting_down import changes
from dodeca.view.forecast import Forecast, forecast
from dodeca.view.views import View, Views, chances_to_win, in_full

HELP = """\
Enter, or throw    throw the dice
17 4               with real dice, the faces that you threw
pass               end your turn, after a miss
undo               take back the last typed throw or pass
status             where the round stands
odds, advice       everyone's chance to win; whether to throw or pass
join NAME, leave NAME, stakes ante 1.00, rules knockout
                   change the table from the next round
away NAME, back NAME
                   a stand-in throws for someone until the round ends
quit               stop"""

_EVENING = 500  # the most rounds that the summing-up looks back over


class Keyboard:
    def __init__(self, dealer: Dealer, rounds: int | None = None) -> None:
        self.dealer = dealer
        table = dealer.table.revealed
        self._rounds, self._won_before = rounds, table.rounds_won
        self._evening: dict[int, Round] = {}
        dealer.listeners.append(self._remember)

    @property
    def is_over(self) -> bool:
        table = self.dealer.table.revealed
        played = table.rounds_won - self._won_before
        if self._rounds is not None:
            return played >= self._rounds
        # Left to themselves, bots stop at the end of a round. So does the tutorial.
        return played > 0 and not table.turn and (table.options.tutorial or not table.terms.people)

    @property
    def evening(self) -> list[Round]:
        """The rounds that were finished in this sitting."""
        won = self.dealer.table.revealed.rounds_won
        return [round for number, round in self._evening.items() if number <= won]

    @property
    def thrower(self) -> str | None:
        """The person whose throw is next, in this round or to open another."""
        table = self.dealer.table
        name = table.turn or table.next_opener
        return None if table.is_automatic(name) else name

    def view(self, scene: Scene | None = None, odds: Forecast | None = None) -> View:
        scene = scene or self.dealer.scene
        return Views(scene, odds).of(scene.table.players, host=True)

    def prompt(self, view: View) -> str:
        """What the keyboard is waiting for."""
        if view.question:
            return view.question.text or "Press Enter to go on."
        if self.thrower is None:
            return "" if view.turn else "Press Enter for the next round."
        opens = "" if view.turn else f" to open round {self.dealer.table.rounds_won + 1}"
        passing = ", or pass" if "pass" in view.actions else ""
        who = fenced(self.thrower)
        if view.real_dice:
            return f"{who}: throw{opens}, and type the faces{passing}."
        return f"{who}: press Enter{opens or ' to throw'}{passing}."

    async def let_bots_move(self, pause: Callable[[], Awaitable[object]] | None = None) -> None:
        """Open the first round, and play on until a person is needed, as one is after a win."""
        while not self.is_over:
            await self.dealer.let_bots_move(pause)
            table = self.dealer.table
            waits = table.round is not None and table.terms.people
            if table.turn or table.asking or waits or self.is_over:
                return
            if pause and table.round:
                await pause()
            await self.dealer.start()

    async def obey(self, line: str) -> str:
        """Do what a line says, and give any answer. A wrong line is refused."""
        word, _, rest = " ".join(line.split()).partition(" ")
        word, dealer = word.lower().removesuffix(":"), self.dealer
        if not rest and word in ("status", "odds", "advice", "help"):
            return await self._tell(word)
        if not rest and word == "undo":
            await dealer.undo()
        elif adder := dealer.table.adder:
            await dealer.answer(line, SavedNotebook.of_name(dealer.log.database, adder))
        elif rest and word in ("join", "leave", "stakes", "rules", "away", "back"):
            await self._rearrange(word, rest)
        elif not rest and word == "pass":
            await self._pass()
        elif not rest and word in ("", "throw"):
            await self._throw(None, asked_for=bool(word))
        elif re.search(r"\d", word):
            await self._throw(parse_throw(line), asked_for=True)
        else:
            raise Malformed(f"{quoted(line.strip())} is not a command. Type help for the list.")
        return ""

    async def settle_on(self, terms: Terms, options: Options) -> None:
        check_seats(len(terms.seats))
        if self.dealer.table.options.tutorial:
            raise Illegal("The tutorial's table cannot be changed.")
        if facts := changes(self.dealer.table, terms, options):
            await self.dealer.agree(*facts)

    async def _throw(self, faces: Throw | None, asked_for: bool) -> None:
        table = self.dealer.table
        if self.thrower is None:
            if table.turn is None:
                await self.dealer.start()
        elif table.options.real_dice and not asked_for:
            # A stray Enter must not make a throw that cannot be undone.
            raise Malformed("Type the faces, like 5 3. To have the program throw, type throw.")
        else:
            await self.dealer.throw(self.thrower, faces, start=table.turn is None)

    async def _pass(self) -> None:
        turn = self.dealer.table.round_in_play().check_turn()
        if self.thrower is None:
            raise Illegal(f"It is {fenced(turn)}'s turn, and the program moves for them.")
        await self.dealer.pass_turn(turn)

    async def _rearrange(self, word: str, text: str) -> None:
        table = self.dealer.table
        terms = table.terms
        match word:
            case "join":
                terms = terms.joined_by(clean_name(text))
            case "leave":
                terms = terms.left_by(terms.seated(text))
            case "stakes":
                terms = replace(terms, stakes=parse_stakes(text))
            case "rules":
                rules = parse_rules(text)
                terms = replace(terms, rules=terms.rules.changed(rules) if rules else Terms().rules)
            case _:
                table.round_in_play().check_turn()
                return await self.dealer.agree(StandIn(terms.seated(text), word == "away"))
        return await self.settle_on(terms, table.options)

    async def _tell(self, word: str) -> str:
        if word == "help":
            return HELP
        if word == "status":
            return in_full(self.view())
        view = self.view(odds=await forecast(self.dealer.table))
        if word == "odds":
            return chances_to_win(view) or "There are no odds to show just now."
        return view.advice or "There is nothing to weigh up until you may pass, at a penny a point."

    def _remember(self, scene: Scene) -> None:
        table = scene.table
        if (
            table.round
            and table.round.winner
            and scene.facts
            and table.round is not scene.before.round
        ):
            self._evening[table.rounds_won] = table.round
            self._evening.pop(table.rounds_won - _EVENING, None)
