"""Who may use the console, and on which instances."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Role(StrEnum):
    OPERATOR = "operator"
    ADMIN = "admin"


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    username: str
    role: Role
    instances: list[str] | None  # None is all of them, including those added later.
    active: bool
    created_at: datetime

    def reaches(self, instance: str) -> bool:
        return self.instances is None or instance in self.instances

    def covers(self, instances: list[str] | None) -> bool:
        """Whether an account with those instances would see nothing that this one cannot."""
        return self.instances is None or (instances is not None and set(instances) <= set(self.instances))
