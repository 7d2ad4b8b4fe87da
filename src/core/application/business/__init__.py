"""Each business as it stands now, and the ways to change it."""
