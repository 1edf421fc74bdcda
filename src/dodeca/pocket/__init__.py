"""The lobby inside a browser's worker, for one phone whose owner holds every seat."""
