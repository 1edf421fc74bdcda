"""A chat bot that runs the game. Each line of input is a message, such as `Ada: throw`.

Run it with `python examples/chat_bot.py Ada Ben Cy`.
"""

import sys

import dodeca


def replies(game: dodeca.Game, sender: str, message: str) -> list[str]:
    match message.lower().split():
        case ["odds"]:
            return [f"{name}: {odds:.0%}" for name, odds in game.odds.items()]
        case ["again"]:
            return game.next_round()
        case ["throw" | "pass", *_] if game.turn not in (sender, None):
            return [f"It is {game.turn}'s turn."]
        case ["throw", *faces] if all(face.isdecimal() for face in faces):
            return game.throw(*map(int, faces))
        case ["pass"]:
            return game.pass_turn()
    return []  # the rest is just chat


game = dodeca.Game(sys.argv[1:] or ["Ada", "Ben"], stakes="penny")
print(f"{game.turn} opens. Say throw, throw 17 4, pass, odds or again.", flush=True)
for line in sys.stdin:
    sender, _, message = line.partition(":")
    try:
        said = replies(game, sender.strip(), message)
    except dodeca.Refusal as refusal:
        said = [str(refusal)]
    for sentence in said:
        print(sentence, flush=True)
