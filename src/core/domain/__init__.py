"""The business's vocabulary and rules. No I/O."""
