"""What goes wrong for people with phones."""

import asyncio
import re
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from urllib.parse import unquote

import segno
from playwright.sync_api import expect

from dodeca.server.listening import listen
from tests.page.phones import Phone, gather
from tests.server.clients import server_process


def thrown(site, code):
    return [move["dice"] for round in site.record(code)["rounds"] for move in round["moves"]]


def test_a_phone_says_that_it_is_offline_and_catches_up_in_its_seat(phone, site, dice):
    dice("Ada: 17+4", "Ben: 20+5")
    ada, ben = gather(phone, site, "Ada", "Ben")
    ben.page.context.set_offline(True)
    ben.sees("Offline")
    ada.taps("Start round", "Throw")
    ben.page.context.set_offline(False)
    ben.taps("Throw")
    ada.sees("Ben leads with 25")
    assert "Offline" not in ben.text


def test_a_phone_that_wakes_with_a_dead_socket_opens_another(phone, site):
    [ada] = gather(phone, site, "Ada")
    ada.page.clock.install()
    ada.page.evaluate("WebSocket.prototype.send = () => {}")
    with ada.page.expect_websocket():
        ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        ada.page.clock.run_for(10_000)


def test_after_a_kill_and_a_restart_every_phone_is_back(phone):
    with server_process() as (_, site):
        ada, ben = gather(phone, site, "Ada", "Ben")
        ada.taps("Start round")
        ben.sees("Ada opens")
    ben.sees("Offline")
    with server_process(site.port) as (_, site):
        ada.taps("Throw")
        ben.sees("Ada throws")
        assert len(thrown(site, ada.code)) == 1


def test_the_host_hands_back_a_lost_seat_that_a_stranger_cannot_take(phone, site, dice):
    dice("Ada: 17+4", "Ben: 20+5")
    ada, ben = gather(phone, site, "Ada", "Ben")
    ada.taps("Start round", "Throw")
    ben.page.evaluate("localStorage.clear()")
    ben.page.reload()
    ben.joins("ben")
    ben.sees("Ben is taken")
    ben.is_accessible()
    ben.taps("That is me: ask the host for my seat")
    ben.sees("Your number is")
    expect(ben.button("Throw")).to_be_hidden()
    ada.taps("Hand the seat back")
    ben.taps("Throw")
    ada.sees("Ben leads with 25")


def test_a_double_tap_is_one_throw_even_on_doubles(phone, site, dice):
    dice("Ada: 2+2 3+3")
    ada, _ = gather(phone, site, "Ada", "Ben")
    ada.taps("Start round")
    expect(ada.button("Throw")).to_be_enabled()
    # The second tap comes the moment that the first one's update has been drawn.
    ada.button("Throw").evaluate("""(button) => new Promise((done) => {
        const tapAgain = () => done(button.click());
        const spoken = document.querySelector("#spoken");
        new MutationObserver(tapAgain).observe(spoken, {childList: true});
        button.click();
    })""")
    expect(ada.button("Throw")).to_be_enabled()
    assert thrown(site, ada.code) == [[2, 2]]


def test_eight_tabs_all_show_the_table_and_a_move_happens_once(phone, site, dice):
    dice("Ada: 2+2 3+3")
    ada, _ = gather(phone, site, "Ada", "Ben")
    tabs = [ada, *(Phone(ada.page.context.new_page(), ada.page.url) for _ in range(7))]
    ada.taps("Start round")
    tabs[-1].taps("Throw")
    for tab in tabs:
        tab.sees("2 + 2 = 4")
    assert thrown(site, ada.code) == [[2, 2]]


def test_after_a_visible_wait_the_table_goes_on_without_its_host(phone, site, dice, monkeypatch):
    dice("Ada: 17+4")
    monkeypatch.setattr("dodeca.dealer.company.WAIT", 6.0)
    ada, ben = gather(phone, site, "Ada", "Ben")
    ada.taps("Start round")
    ben.sees("A stand-in can take over in")
    ada.page.close()
    ben.taps("Become the host", "Use a stand-in")
    ben.sees("Ada opens with 21")
    ben.taps("Menu", "Stakes and rules")


def test_a_code_in_lower_case_with_spaces_works_and_the_link_copies(phone, site):
    [ada] = gather(phone, site, "Ada")
    ada.taps("Copy link")
    ada.sees("Copied")
    ben = phone(site)
    ben.page.get_by_label("Table code").focus()
    ben.page.keyboard.press("ControlOrMeta+v")
    expect(ben.page.get_by_label("Table code")).to_have_value(ada.page.url)
    ben.types("Table code", " ".join(ada.code.lower()))
    ben.joins("Ben")
    ada.sees("Ben joins")
    assert ben.code == ada.code


@contextmanager
def proxy(listener, port):
    """Takes /dice off each path, names another host, and passes on nothing else."""

    async def pipe(reader, writer, rewrite):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(rewrite(data))
        writer.close()

    def inward(data):
        data = re.sub(rb"^(GET|POST) /(?!dice/)", rb"\1 /outside/", data)
        return re.sub(rb"\r\nHost: [^\r]+", b"\r\nHost: inner", data.replace(b" /dice/", b" /", 1))

    async def connected(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, inner_writer, inward), pipe(inner_reader, writer, bytes))

    async def run():
        await asyncio.start_server(connected, sock=listener)
        await asyncio.to_thread(stop.wait)

    stop = threading.Event()
    (thread := threading.Thread(target=lambda: asyncio.run(run()))).start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def test_behind_a_proxy_the_page_socket_link_and_qr_code_all_work(phone, serve):
    with listen("127.0.0.1", 0) as listener:
        outside = SimpleNamespace(port=listener.getsockname()[1])
        public = f"http://table.test:{outside.port}/dice/"
        with proxy(listener, serve(public_url=public).port):
            ada = phone(outside, "dice/")
            ada.types("Your name", "Ada")
            ada.taps("New table")
            link = f"{public}t/{ada.code}"
            expect(ada.page.get_by_label("Link to this table")).to_have_value(link)
            picture = unquote(ada.page.get_by_alt_text("QR code").get_attribute("src"))
            assert (
                re.findall("d='(M4[^']+)", segno.make_qr(link).svg_inline().replace('"', "'"))[0]
                in picture
            )
            phone(outside, f"dice/t/{ada.code}").joins("Ben")
            ada.sees("Ben joins")


def test_a_host_who_leaves_hands_over_and_can_sit_down_again(phone, site):
    ada, ben = gather(phone, site, "Ada", "Ben")
    ada.taps("Add a bot", "Menu", "Players")
    ada.taps("Remove: Pip", "Leave: Ada", "Yes, leave", "Close", "Menu")
    ben.taps("Add a bot")
    ada.page.get_by_role("link", name="Take a seat").click()
    ada.joins("Ada")
    ben.sees("Ada joins")
    assert site.record(ben.code)["players"] == ["Ben", "Pip", "Ada"]
    ada.page.get_by_role("link", name="Front page").click()
    ada.page.get_by_role("link", name="Go back to table").click()
    ada.sees("Waiting for the host")
