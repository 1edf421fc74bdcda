"""Addition: the questions, hints and worked steps, and what to practise next."""
