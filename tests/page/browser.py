"""How the tests start Chromium."""

from scripts._browser import ARGUMENTS, find_lightest_chromium

# These save work that no test looks at. Chromium draws its address bar's menus as pages of their
# own, which costs two seconds for each phone, and optimising Python's machine code costs three.
_SPARING = [
    "--disable-features=HttpsUpgrades,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--js-flags=--liftoff-only",
]

LAUNCH = {"executable_path": find_lightest_chromium(), "args": [*ARGUMENTS, *_SPARING]}
PHONE = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
