"""China Railway's 12306."""
