"""The game on the web: routes, sockets and limits. `static` is the page."""
