"""Finding a browser for the page's tests and pictures."""

import os
import shutil

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)

# A page on `localhost` is a secure context, and a phone's on a home network is not. So the page
# is opened under another name. The pocket edition is opened at loopback's own address, which is a
# secure context too. No other name resolves at all.
ARGUMENTS = ["--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def find_chromium() -> str | None:
    """The one in CHROMIUM, or an installed one. None leaves the choice to Playwright."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def find_lightest_chromium() -> str | None:
    """The headless shell draws the same pages with a quarter less work, but installs no app."""
    shell = None if "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    return shell or find_chromium()
