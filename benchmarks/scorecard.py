"""Times a scorecard for six players, or only their seat odds, imports aside."""

import sys
import time

from dodeca import Rules
from dodeca.odds.prospects import seat_wins
from dodeca.odds.scorecard import scorecard

if __name__ == "__main__":
    work = {"scorecard": scorecard, "seat_wins": seat_wins}[sys.argv[1]]
    began = time.process_time()
    work(Rules(opening=3, tie_leads=True), 6)
    print(time.process_time() - began)
