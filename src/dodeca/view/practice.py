"""What a screen shows of a sitting of practice. The server's reply is its JSON."""

from msgspec import Struct

from dodeca.coach.choosing import ParentsPick
from dodeca.coach.ladder import RUNGS, TOP, Foothold
from dodeca.coach.practice import Practice
from dodeca.coach.sums import KINDS, Sum
from dodeca.view.views import Dice, Question


class PracticeState(Struct, kw_only=True):
    name: str
    question: Question | None  # None once a sprint is over
    sum: str  # to write large; empty if the question is not a plain sum
    dice: Dice
    level: int
    rung: int
    place: str  # the level and the rung, in words
    streak: int
    in_a_row: int  # the streak that climbs; 0 while the ladder stands still
    goal: str
    has_climbed: bool
    pick: ParentsPick
    score: str
    result: str
    seconds_left: float | None

    @classmethod
    def of(cls, practice: Practice) -> "PracticeState":
        quiz, foothold, pick = practice.quiz, practice.foothold, practice.pick
        problem, faces = quiz.problem, quiz.problem.faces
        question = Question.of(quiz, practice.question_id, practice.feedback)
        return cls(
            name=practice.name,
            question=None if practice.over else question,
            sum=str(problem) if isinstance(problem, Sum) else "",
            dice=Dice(len(faces), practice.sides, faces, fresh=quiz.missed is None),
            level=foothold.level,
            rung=foothold.rung,
            place=f"Level {foothold.level}" if pick.holds_ladder else place(foothold),
            streak=foothold.streak,
            in_a_row=0 if pick.holds_ladder else foothold.in_a_row,
            goal=_picked(pick) if pick.holds_ladder else goal(foothold),
            has_climbed=practice.has_climbed,
            pick=pick,
            score=f"{practice.right} of {practice.asked} right",
            result=result(practice),
            seconds_left=practice.seconds_left,
        )


def place(foothold: Foothold) -> str:
    return f"Level {foothold.level}, rung {foothold.rung}: {RUNGS[foothold.rung].name}"


def goal(foothold: Foothold) -> str:
    """What opens the next rung, or the next level."""
    if foothold.rung == TOP:
        return "This is the top of the ladder. How long can you stay up here?"
    left, above = foothold.in_a_row - foothold.streak, RUNGS[foothold.rung + 1]
    needed = f"{left} more right" if foothold.streak else f"{left} right in a row"
    if above.level > foothold.level:
        return f"Get {needed} to open level {above.level}."
    later = [number for number, rung in RUNGS.items() if rung.level > foothold.level]
    next_level = f" Level {foothold.level + 1} opens at rung {later[0]}." if later else ""
    return f"Get {needed} to climb.{next_level}"


def result(practice: Practice) -> str:
    score = f"{practice.right} of {practice.asked} right at the first try."
    if not practice.over:
        return score
    if practice.right > (practice.best_before or 0):
        return f"Time is up! {score} That is a personal best!"
    return f"Time is up! {score} Your best is {practice.best_before or 0}."


def _picked(pick: ParentsPick) -> str:
    chosen = [pick.kind and KINDS[pick.kind], pick.sides and f"{pick.sides}-sided dice"]
    return f"You chose {', on '.join(each for each in chosen if each)}, so the ladder waits."


class PickOption(Struct):
    value: int | str
    label: str


class Picks(Struct):
    """What a parent can choose from, for each field of a `ParentsPick`."""

    rung: list[PickOption]
    sides: list[PickOption]
    kind: list[PickOption]


PICKS = Picks(
    [PickOption(number, place(Foothold(number))) for number in RUNGS],
    [PickOption(sides, f"{sides} sides") for sides in (4, 6, 8, 10, 12, 20, 100)],
    [PickOption(kind, name.capitalize()) for kind, name in KINDS.items()],
)
