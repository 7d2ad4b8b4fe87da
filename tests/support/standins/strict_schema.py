"""The rules that OpenAI's strict mode sets for a JSON Schema."""

import re

KEYWORDS = {"type", "properties", "required", "additionalProperties", "enum", "anyOf", "items", "description"}
TYPES = {"string": str, "number": int | float, "integer": int, "boolean": bool, "null": type(None)}
MAX_DEPTH, MAX_PROPERTIES, MAX_ENUM_VALUES, MAX_CHARACTERS = 10, 5000, 1000, 120_000


def strict_mode_flaw(described):
    """The first rule that a request's `json_schema` breaks, or None."""
    if not re.fullmatch(r"[\w-]{1,64}", described["name"], re.ASCII) or described.get("strict") is not True:
        return "it needs a plain name and strict: true"
    if described["schema"].get("type") != "object":
        return "the root must be an object"
    nodes = list(_nodes(described["schema"], 1))
    names = [name for node, _ in nodes for name in node.get("properties", ())]
    values = [value for node, _ in nodes for value in node.get("enum", ())]
    texts = [text for text in (*names, *values) if isinstance(text, str)]
    if len(names) > MAX_PROPERTIES or len(values) > MAX_ENUM_VALUES or sum(map(len, texts)) > MAX_CHARACTERS:
        return "it is too large"
    if any(re.search(r'["\n]', text) for text in texts):
        return "a quote or a line break is not allowed in string literals"
    return next(filter(None, (_flaw(node, depth) for node, depth in nodes)), None)


def _nodes(node, depth):
    yield node, depth
    items = [node["items"]] if "items" in node else []
    for child in (*node.get("properties", {}).values(), *node.get("anyOf", ()), *items):
        yield from _nodes(child, depth + 1)


def _flaw(node, depth):
    if depth > MAX_DEPTH:
        return "it is too deep"
    if unknown := set(node) - KEYWORDS:
        return f"{sorted(unknown)} is not permitted"
    if "type" not in node:
        return None if "anyOf" in node else "every schema must have a type"
    types = node["type"] if isinstance(node["type"], list) else [node["type"]]
    if "object" in types and node.get("additionalProperties") is not False:
        return "additionalProperties must be false"
    if "object" in types and sorted(node.get("required", ())) != sorted(node.get("properties", ())):
        return "every property must be required"
    if "array" in types and "items" not in node:
        return "an array needs items"
    if node.get("enum") == []:
        return "an enum needs a value"
    if not all(isinstance(value, tuple(TYPES[name] for name in types)) for value in node.get("enum", ())):
        return "an enum's values must be of its type"
    return None
