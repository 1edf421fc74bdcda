import pytest

from tests.pocket.drivers import firefox, until, webkit

pytestmark = pytest.mark.other_browsers


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_round_is_played_and_found_again_with_the_host_gone(browser, host, tmp_path):
    def story():
        return tab.evaluate("document.querySelector('#story')?.textContent")

    def throws_until_it_is_won():
        tab.tries("Throw")
        return "Play again" in tab.text

    with browser(tmp_path) as tab:
        tab.go_to(host.url)
        tab.sees("Ready to work offline.")
        tab.taps("Play against bots")
        tab.sees("%")  # the odds, which come from the second worker
        until(throws_until_it_is_won)
        played = story()

        host.stop()
        tab.reload()
        tab.sees("Play again")
        assert story() == played != ""
