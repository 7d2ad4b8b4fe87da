"""Where the files that ship with Balcão are, in a wheel and in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_BUNDLE = _PACKAGE / "_bundled"
_ROOT = _BUNDLE if _BUNDLE.is_dir() else _PACKAGE.parents[1]

MIGRATIONS = _ROOT / "migrations"
FIXTURES = _ROOT / "fixtures"
SAMPLE_INSTANCES = _PACKAGE / "samples" / "instances"
STARTER_INSTANCE = _PACKAGE / "samples" / "starter"
