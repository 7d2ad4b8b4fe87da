"""Reads `instances/<id>/`: the settings file and the knowledge beside it."""

import re
import shutil
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from core.adapters.product_files import read_product_file
from core.application.messaging.attachments import open_own_file
from core.domain.errors import InvalidInput
from core.domain.instance import Instance
from core.domain.knowledge import MAX_PACKAGE, PACKAGE_ID, Package, SavedAt, tidied
from core.domain.products import ProductList
from core.domain.strict import explain, refuse_two_spellings
from core.files.text import MEGABYTE, decoded, read_bytes, read_text
from core.files.yaml_text import parse_yaml
from core.tables.writing import replacing

_INSTANCE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_\-]{0,59}")
_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")


@dataclass(frozen=True)
class InstanceFolder:
    id: str
    path: Path
    instance: Instance
    packages: tuple[Package, ...]
    saved_at: SavedAt = field(default_factory=SavedAt, compare=False)
    products: ProductList | None = None


def instance_paths(root: Path) -> list[Path]:
    return sorted(path for path in root.glob("*") if path.is_dir() and not path.name.startswith("."))


def read_instance(folder: Path, environment: Mapping[str, str], *, offline: bool = False) -> InstanceFolder:
    """`offline` leaves out channels and events, for commands that must reach no gateway.

    It also leaves without an address each connection whose variables are not set.
    """
    if not _INSTANCE_ID.fullmatch(folder.name):
        raise InvalidInput(f"{folder}: the folder's name goes in URLs; use only letters, digits, - and _")
    path = folder / "instance.yaml"
    data = parse_yaml(path, read_text(path))
    if not isinstance(data, dict):
        raise InvalidInput(f"{path}: should hold 'key: value' lines, with at least 'name' and 'segments'")
    if offline:
        data = {key: value for key, value in data.items() if key not in ("channels", "events")}
        if isinstance(connections := data.get("connections"), dict):
            data["connections"] = {
                name: given if set(_VARIABLE.findall(str(given))) <= set(environment) else {}
                for name, given in connections.items()
            }
    try:
        instance = Instance.model_validate(_expand(data, environment, f"{path}: "))
    except ValidationError as error:
        raise InvalidInput(explain(path, error)) from None
    refuse_two_spellings(path, "teams", instance.team_names())
    for name in {item.file for topic in instance.topics for item in topic.send if item.file}:
        open_own_file(folder, name).body.close()
    knowledge = folder / "knowledge"
    files = package_files(knowledge)
    packages = tuple(_read_package(key, file) for key, file in files.items())
    saved_at = SavedAt(
        _modified(path),
        _modified(knowledge if knowledge.is_dir() else folder),
        {key: _modified(file) for key, file in files.items()},
    )
    products = read_product_file(folder, instance.products)
    return InstanceFolder(folder.name, folder, instance, packages, saved_at, products)


def package_files(folder: Path) -> dict[str, Path]:
    """By package id. macOS decomposes the accents in a name."""
    files: dict[str, Path] = {}
    for path in _visible(folder):
        if path.suffix.lower() != ".md":
            continue
        key = unicodedata.normalize("NFC", path.stem)
        if not PACKAGE_ID.fullmatch(key):
            raise InvalidInput(f"{path}: the name is the package's id; use only letters, digits, - and _")
        if files.setdefault(key, path) != path:
            raise InvalidInput(f"{path}: is the same package as {files[key].name}; keep one")
    return files


def write_package(path: Path, content: str) -> None:
    """A server that starts meanwhile reads the old file or the new one, never a part."""
    with replacing(path, private=False) as draft:
        draft.write_text(content + "\n", encoding="utf-8")
        if path.exists():
            shutil.copymode(path, draft)


def unread_files(folder: Path) -> list[str]:
    """What someone may have left in `knowledge/` believing that the bot reads it."""
    return [path.name for path in _visible(folder) if path.suffix.lower() != ".md"]


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if not path.name.startswith((".", "~$", "Thumbs.db")))


def _read_package(package_id: str, path: Path) -> Package:
    saved = read_bytes(path, MEGABYTE)
    # A crash leaves a file of zeros, which is blank and must not stop a start.
    content = tidied(decoded(path, saved)) if any(saved) else ""
    if len(content) > MAX_PACKAGE:
        raise InvalidInput(f"{path}: longer than {MAX_PACKAGE:,} characters; split it")
    return Package(package_id, content)


def _modified(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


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
