"""How any supplier is called: its line, its limits and its replies."""
