import pytest

from dodeca.dealer.dealer import Dealer
from dodeca.game.facts import Options
from dodeca.game.terms import Terms
from dodeca.lanes import Lanes
from dodeca.terminal.keyboard import Keyboard
from dodeca.terminal.screens import presses
from tests.playing import NAMES, moves


@pytest.fixture
def hasty(monkeypatch):
    """These tests press keys faster than a person could, so the guard on held keys is off."""
    monkeypatch.setattr(presses, "REPEAT", 0)
    monkeypatch.setattr(presses, "HANDOVER", 0)


@pytest.fixture
def seat(tables):
    def keyboard(*turns, terms=None, **options):
        script = (throw for _, throw in moves(*turns))
        log = tables.create(None, [terms or Terms(NAMES[:3]), Options(**options)])
        tables.mark(log, terminal=True)
        return Keyboard(Dealer(log, Lanes.on_threads(), dice=lambda table: next(script)))

    return keyboard
