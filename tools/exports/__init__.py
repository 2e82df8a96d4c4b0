"""A plan to take away: as Markdown, a calendar file or a page to print, for its owner or for anyone."""
