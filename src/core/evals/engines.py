"""Who plays the agents in a replay."""

from enum import StrEnum


class ReplayEngine(StrEnum):
    SCRIPTED = "scripted"
    LOCAL = "local"
    LLM = "llm"
