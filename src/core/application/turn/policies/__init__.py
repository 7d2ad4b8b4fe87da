"""Small rules around the state machine. Each returns True when it has settled the turn."""

from collections.abc import Callable
from typing import TypeAlias

from core.application.turn.draft import Turn

Policy: TypeAlias = Callable[[Turn], bool]


def settled_by(turn: Turn, *policies: Policy) -> bool:
    """Tries them in order, and notes for the trace which one applied."""
    for policy in policies:
        if policy(turn):
            turn.policy = policy.__name__
            return True
    return False
