"""Reads `instances/<id>/`: the settings file and the knowledge beside it."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from core.domain.errors import InvalidInput
from core.domain.instance import Instance
from core.domain.knowledge import MAX_PACKAGE, PACKAGE_ID, Package, tidied
from core.domain.strict import explain

_INSTANCE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_\-]{0,59}")
_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
_MAX_FILE = 1024 * 1024


@dataclass(frozen=True)
class InstanceFolder:
    id: str
    path: Path
    instance: Instance
    packages: tuple[Package, ...]


class _Loader(yaml.SafeLoader):
    """Leaves scalars as text for pydantic to type, so that `no` and `0412` stay what was written."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key '{key.value}' appears twice; keep one"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_text(path: Path, limit: int = _MAX_FILE) -> str:
    try:
        if path.stat().st_size > limit:
            raise InvalidInput(f"{path}: larger than {limit:,} bytes; split it")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InvalidInput(f"{path}: not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from None


def instance_paths(root: Path) -> list[Path]:
    return sorted(path for path in root.glob("*") if path.is_dir() and not path.name.startswith("."))


def read_instance(folder: Path, environment: Mapping[str, str], *, offline: bool = False) -> InstanceFolder:
    """`offline` leaves out channels and events, for commands that must reach no gateway."""
    if not _INSTANCE_ID.fullmatch(folder.name):
        raise InvalidInput(f"{folder}: the folder's name goes in URLs; use only letters, digits, - and _")
    path = folder / "instance.yaml"
    data = _parse(path)
    if offline:
        data = {key: value for key, value in data.items() if key not in ("channels", "events")}
    try:
        instance = Instance.model_validate(_expand(data, environment, f"{path}: "))
    except ValidationError as error:
        raise InvalidInput(explain(path, error)) from None
    return InstanceFolder(folder.name, folder, instance, read_packages(folder / "knowledge"))


def package_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() == ".md")


def read_packages(folder: Path) -> tuple[Package, ...]:
    files = package_files(folder)
    for path in files:
        if not PACKAGE_ID.fullmatch(path.stem):
            raise InvalidInput(f"{path}: the name is the package's id; use only letters, digits, - and _")
    return tuple(Package(path.stem, tidied(read_text(path, MAX_PACKAGE))) for path in files)


def unread_files(folder: Path) -> list[str]:
    """What someone may have left in `knowledge/` believing that the bot reads it."""
    others = set(folder.glob("[!.]*")) - set(package_files(folder))
    return sorted(path.name for path in others if path.name != "Thumbs.db")


def _parse(path: Path) -> dict[str, Any]:
    try:
        data = yaml.load(read_text(path), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        hint = "Indent with spaces, and put quotes around text that holds : ? # { or ,"
        raise InvalidInput(f"{path}: {line}{error.problem}. {hint}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise InvalidInput(f"{path}: not valid YAML: {error}") from None
    if not isinstance(data, dict):
        raise InvalidInput(f"{path}: should hold 'key: value' lines, with at least 'name' and 'segments'")
    return data


def _expand(value: Any, environment: Mapping[str, str], where: str) -> Any:
    """Fills in ${NAME}. A key with nothing after it counts as absent, or as empty if it is a segment."""
    if isinstance(value, dict):
        return {
            key: _expand({} if item is None else item, environment, f"{where}{key}.")
            for key, item in value.items()
            if item is not None or where.endswith((": segments.", ": channels."))
        }
    if isinstance(value, list):
        return [_expand(item, environment, where) for item in value]
    if not isinstance(value, str):
        return value
    for name in _VARIABLE.findall(value):
        if name not in environment:
            raise InvalidInput(f"{where[:-1]}: ${{{name}}} is not set; export it or add it to .env")
    return _VARIABLE.sub(lambda match: environment[match[1]], value)
