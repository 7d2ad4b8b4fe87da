"""The manual against the product."""

import re
from pathlib import Path

import pytest
import yaml
from fastapi.routing import iter_route_contexts
from typer.main import get_command

from core.adapters.settings import Settings
from core.cli.main import app
from core.domain.instance import Instance
from core.domain.states import HandoffReason
from core.web.api import router
from scripts.diagram import PAGE, redrawn

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def absent(names, text):
    return [name for name in names if not re.search(rf"`{re.escape(name)}[` ]", text)]


def test_the_diagram_is_the_real_graphs():
    written = PAGE.read_text(encoding="utf-8")
    assert "guard -.-> TRIAGE" in written
    assert written == redrawn(written), "run: python -m scripts.diagram"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], file


def test_every_setting_reason_command_and_route_is_in_the_manual():
    assert not absent(Instance.model_fields, page("instance.md"))
    assert not absent(HandoffReason, page("conversations.md"))
    variables = [field.alias for name, field in Settings.model_fields.items() if name != "variables"]
    assert not absent(variables, page("commands.md") + page("model.md"))
    commands = [
        f"{name} {inner}".strip()
        for name, command in get_command(app).commands.items()
        for inner in getattr(command, "commands", [""])
    ]
    assert not absent(commands, page("commands.md"))
    routes = [
        re.sub(r"\{(?!phone)\w+\}", "{id}", f"{method} {route.path.removeprefix('/api/v1')}")
        for route in iter_route_contexts(router.routes)
        for method in route.methods
    ]
    assert not absent(routes, page("api.md"))


def test_every_path_that_the_architecture_names_exists():
    paths = re.findall(r"`([\w/]+(?:/|\.py))`", page("architecture.md"))
    folders = (ROOT, ROOT / "src/core", ROOT / "src/core/application")
    outside_data = {"telco/"}
    assert "library.py" in paths
    assert {path for path in paths if not any((folder / path).exists() for folder in folders)} == outside_data


def test_the_example_instance_is_valid():
    example = re.search(r"```yaml\n(.*?)```", page("instance.md"), re.DOTALL)[1]
    assert Instance.model_validate(yaml.safe_load(example)).team_names()[-1] == "retencao"
