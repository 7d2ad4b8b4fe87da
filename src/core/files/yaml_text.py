"""YAML as people write it by hand. What YAML would quietly cut short is refused, with its line."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

import yaml

from core.domain.errors import InvalidInput

# Aliases of aliases make millions from a few lines.
_MAX_VALUES = 200_000
_MAX_CHARACTERS = 10_000_000
_MAX_DEPTH = 50
_MOST_SLIPS = 20
_CENTS = re.compile(r"\d,\d{1,3}(?![\d:/-])")
_WHOLE_NUMBERS = re.compile(r"\[\s*\d+(?:,\d+)*\s*\]")
_HASH = re.compile(r"[ \t]+#(?P<space>[ \t]*)(?P<next>\S)")
_SAID = ("answer", "question")


class _Loader(yaml.SafeLoader):
    """Leaves scalars as text for pydantic to type, so that `no` and `0412` stay what was written."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def parse_yaml(source: object, text: str) -> Any:
    # macOS decomposes accents, and text pasted from a web page has no-break spaces, even in its indents.
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    try:
        loader = _Loader(text)
        if (root := loader.get_single_node()) is None:
            return None
        nodes = list(islice(_walk(root, ""), _MAX_VALUES))
        if len(nodes) == _MAX_VALUES or sum(len(n.value) + len(key) for n, key in nodes) > _MAX_CHARACTERS:
            limit = f"{_MAX_VALUES:,} values or {_MAX_CHARACTERS:,} characters"
            raise InvalidInput(f"{source}: expands past the limit of {limit}; use fewer aliases")
        slips = {_at(*slip): None for node, key in dict.fromkeys(nodes) for slip in _slips(node, key, text)}
        if slips:
            raise InvalidInput("\n".join(f"{source}: {slip}" for slip in islice(slips, _MOST_SLIPS)))
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        hint = "Indent with spaces, and put quotes around text that holds : ? # { or ,"
        raise InvalidInput(f"{source}: {line}{error.problem}. {hint}") from None
    except RecursionError:
        cause = f"nested over {_MAX_DEPTH} deep, or an alias holds itself"
        raise InvalidInput(f"{source}: not valid YAML: {cause}") from None
    except yaml.YAMLError as error:
        raise InvalidInput(f"{source}: not valid YAML: {error}") from None
    except (ValueError, LookupError, AttributeError):
        raise InvalidInput(
            f"{source}: not valid YAML: a value does not fit its !! tag; remove the tag"
        ) from None


def _at(node: yaml.Node, problem: str) -> str:
    return f"line {node.end_mark.line + 1}: {problem}"


def _walk(node: yaml.Node, key: str, depth: int = 0) -> Iterator[tuple[yaml.Node, str]]:
    """Each value, with the key that it stands under."""
    if depth > _MAX_DEPTH:
        raise RecursionError
    yield node, key
    if isinstance(node, yaml.MappingNode):
        for name, value in node.value:
            yield from _walk(value, name.value if isinstance(name, yaml.ScalarNode) else "", depth + 1)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _walk(item, key, depth + 1)


def _slips(node: yaml.Node, key: str, text: str) -> Iterator[tuple[yaml.Node, str]]:
    if isinstance(node, yaml.MappingNode):
        seen = set()
        for name, value in node.value:
            if not isinstance(name, yaml.ScalarNode):
                continue
            if name.value in seen:
                yield name, f"the key '{name.value}' appears twice; keep one"
            seen.add(name.value)
            between = text[name.end_mark.index : value.end_mark.index]
            if key != "segments" and _is_bare(value) and not value.value and ":" not in between:
                yield name, f"a comma cuts off '{name.value}'; put quotes around the whole text"
    elif isinstance(node, yaml.SequenceNode):
        if not _WHOLE_NUMBERS.fullmatch(text, node.start_mark.index, node.end_mark.index):
            for left, _ in pairwise(node.value):
                if _is_bare(left) and _CENTS.match(text, left.end_mark.index - 1):
                    yield left, f"a comma splits the number in '{left.value},'; put quotes around each item"
    elif _is_bare(node) and _hash_is_text(node.value, key, _HASH.match(text, node.end_mark.index)):
        yield node, f"'#' starts a comment, so '{key}' ends there; put quotes around the text"


def _is_bare(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and node.style is None


def _hash_is_text(value: str, key: str, found: re.Match[str] | None) -> bool:
    """In `loja #3` and `use #promo` it is text, and in `30 # minutos` a comment."""
    if not found:
        return False
    is_number = found["next"].isdigit()
    if found["space"]:
        return is_number and key in _SAID and " " in value and value[-1].isalpha()
    return " " in value or (is_number and value[-1:].isalpha()) or (not value and key in _SAID)
