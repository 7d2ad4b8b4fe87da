"""How well the deterministic checks and the local engine do on labelled text."""
