"""The agent that keeps a queued customer company. It answers and takes corrections, and ends nothing."""
