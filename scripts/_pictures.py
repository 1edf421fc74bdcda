"""Plays the author's round as far as Cy's double twenties, and photographs it."""

import asyncio
import base64
import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from _browser import ARGUMENTS, find_chromium
from _setup import ROOT
from playwright.sync_api import Browser, Page, sync_playwright

from dodeca.coach.tutorial import STEPS
from dodeca.dealer.dealer import Dealer
from dodeca.game.stakes import Stakes
from dodeca.game.terms import Terms
from dodeca.lanes import Lanes
from dodeca.store.catalogue import Tables
from dodeca.store.database import Database
from dodeca.terminal.keyboard import Keyboard
from dodeca.terminal.screens.app import Dodeca
from dodeca.terminal.typed import obey

NAMES = ("Ada", "Ben", "Cy")
THROWS = [throw for _, throw in STEPS[:7]]
THROWERS = (0, 1, 1, 1, 2, 2, 2)
PICTURES = ROOT / "docs" / "pictures"


async def terminal() -> str:
    log = Tables(Database(None)).create("picture", [Terms(NAMES, stakes=Stakes(ante=100))])
    keyboard = Keyboard(Dealer(log, Lanes.on_threads(), dice=lambda table: THROWS[table.drawn]))
    for _ in THROWS:
        await obey(keyboard, "throw")
    app = Dodeca(keyboard)
    async with app.run_test(size=(96, 27)) as pilot:
        await pilot.pause(2)
        return app.export_screenshot(title="dodeca")


def phones(browser: Browser, url: str) -> list[bytes]:
    def tap(page: Page, *names: object) -> None:
        for name in names:
            page.get_by_role("button", name=str(name), exact=True).click()

    size = {"width": 360, "height": 640}
    ada, ben, cy = pages = [
        browser.new_page(viewport=size, color_scheme=scheme, device_scale_factor=2)
        for scheme in ("light", "light", "dark")
    ]
    for page, name in zip(pages, NAMES, strict=True):
        page.goto(url if page is ada else ada.url)
        page.get_by_label("Your name").fill(name)
        tap(page, "New table" if page is ada else "Join")
        page.get_by_role("button", name="Copy link").wait_for()
    tap(ada, "Stakes and rules")
    ada.get_by_role("combobox", name="Stakes").select_option("ante")
    ada.get_by_label("Allow real dice").check()
    tap(ada, "Save")
    ada.get_by_role("dialog").wait_for(state="detached")
    shots = [ada.screenshot()]
    tap(ada, "Start round")
    for seat, throw in zip(THROWERS, THROWS, strict=True):
        tap(pages[seat], *throw, "Throw")
        pages[seat].wait_for_timeout(1200)
    return [*shots, ben.screenshot(), cy.screenshot()]


def save(browser: Browser, name: str, html: str) -> None:
    page = browser.new_page(viewport={"width": 1150, "height": 900})
    page.set_content(f'<main style="display: flex; gap: 20px">{html}</main>')
    page.locator("main").screenshot(path=PICTURES / name, omit_background=True)


svg = asyncio.run(terminal())
command = [sys.executable, "-m", "dodeca", "serve", "--port", "0", "--json"]
with TemporaryDirectory() as home, sync_playwright() as playwright:
    chromium = playwright.chromium.launch(executable_path=find_chromium(), args=ARGUMENTS)
    save(chromium, "terminal.png", svg)
    environment = os.environ | {"DODECA_HOME": home}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
        try:
            address = json.loads(server.stdout.readline())["url"].replace("127.0.0.1", "table.test")
            images = [base64.b64encode(shot).decode() for shot in phones(chromium, address)]
        finally:
            server.terminate()
    frame = "width: 356px; border: 4px solid #333; border-radius: 22px"
    tags = (f'<img style="{frame}" src="data:image/png;base64,{image}">' for image in images)
    save(chromium, "phones.png", "".join(tags))
