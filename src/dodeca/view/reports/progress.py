"""A learner's progress, and how a sitting of practice went."""

from datetime import date

from dodeca.coach.choosing import LEVELS
from dodeca.coach.practice import Practice
from dodeca.coach.progress import Progress, Score
from dodeca.coach.sums import KINDS
from dodeca.view.reports.parts import Bar, Bars, Report, Section
from dodeca.view.words import count


def progress_report(progress: Progress, best_sprint: int | None) -> Report:
    if not progress.asked:
        return [
            Section("Progress", ["No sums yet. Practise, or add up your own throws in a game."])
        ]
    text = [
        f"{progress.right:,} of {count(progress.asked, 'sum')} right at the first try. "
        f"Level {progress.level} of {len(LEVELS)}.",
    ]
    if best_sprint is not None:
        text.append(f"Best sprint: {best_sprint} right.")
    text.append(next_step(progress))
    labels, done = [], 0
    for score in progress.stretches:
        labels.append(
            f"{date.fromtimestamp(score.until):%d %b}, sums {done + 1} to {done + score.asked}"
        )
        done += score.asked
    stretches = list(zip(labels, progress.stretches, strict=True))
    speeds = [Bar(label, score.seconds, f"{score.seconds:.1f} s") for label, score in stretches]
    accuracies = [_accuracy(label, score) for label, score in stretches]
    kinds = [_accuracy(KINDS[kind], score, speed=True) for kind, score in progress.kinds.items()]
    return [
        Section("Progress", text),
        Section("By kind of sum", figure=Bars(kinds, full=1)),
        Section("Right answers over time", figure=Bars(accuracies, full=1)),
        Section("Seconds for a sum, over time", figure=Bars(speeds)),
    ]


def next_step(progress: Progress) -> str:
    return f"Next, practise {KINDS[progress.practise]}."


def practice_result(practice: Practice) -> str:
    score = f"{practice.right} of {practice.asked} right at the first try."
    if not practice.over:
        return score
    if practice.right > (practice.best_before or 0):
        return f"Time is up! {score} That is a personal best!"
    return f"Time is up! {score} Your best is {practice.best_before or 0}."


def _accuracy(label: str, score: Score, speed: bool = False) -> Bar:
    text = f"{score.right} of {score.asked}"
    if speed:
        text += f", {score.seconds:.1f} s each"
    return Bar(label, score.right / score.asked, text)
