"""What only a business trip needs: its policy, its calendar, its venues and its notes."""
