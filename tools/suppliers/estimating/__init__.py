"""What stands in when no supplier answers."""
