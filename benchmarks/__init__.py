"""Speed and memory targets, each a ratio measured in one run. `scripts/bench` runs them."""
