"""Past rounds: what they add up to, and their stories as files."""
