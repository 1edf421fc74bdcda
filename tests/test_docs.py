"""The examples in the docs are true, and their links lead somewhere."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from dodeca import score
from dodeca.cli.app import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = {page.name: page for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}


def blocks(language):
    """Each fenced block in that language, named by its page."""
    return [
        pytest.param(block, id=name)
        for name, page in sorted(PAGES.items())
        for block in re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_print_what_is_shown(block, dodeca, monkeypatch):
    monkeypatch.chdir(ROOT)
    for example in block.split("$ dodeca ")[1:]:
        command, _, shown = example.partition("\n")
        printed = dodeca(*shlex.split(command)).out
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    examples = doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("block", blocks("scoresheet"))
def test_scoresheets_can_be_scored(block):
    assert score(block)["rounds"]


@pytest.mark.parametrize("block", blocks("json"))
def test_records_are_what_their_moves_give(block):
    assert json.loads(block).items() <= score(block).items()


def test_the_readmes_commands_run(dodeca):
    commands = re.findall(r"`dodeca ([a-z][^`]*)`", PAGES["README.md"].read_text("utf-8"))
    results = [dodeca(*command.split()) for command in commands if not command.startswith("serve")]
    assert [result.err for result in results if result.code] == []
    assert len(results) > 8


def test_every_command_is_listed():
    page = PAGES["commands.md"].read_text("utf-8")
    names = [name for modules in COMMANDS.values() for each in modules.values() for name in each]
    assert [name for name in names if not re.search(f"`(dodeca )?{name}\\b", page)] == []


@pytest.mark.parametrize("name", sorted(PAGES))
def test_links_lead_somewhere(name):
    links = re.findall(r"\]\((?!https:)([^)#]+)", PAGES[name].read_text("utf-8"))
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []
