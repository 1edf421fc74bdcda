"""Reports as data: sections of sentences and figures, which the terminal and the page both draw."""
