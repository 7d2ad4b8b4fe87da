"""The outside world: gateways, models, job runners, files."""
