"""Redraws the graph in docs/architecture.md from the compiled one: python -m scripts.diagram"""

import re
from pathlib import Path

from core.application.turn_graph import turn_graph

PAGE = Path(__file__).parents[1] / "docs" / "architecture.md"


def redrawn(page: str) -> str:
    diagram = turn_graph().get_graph().draw_mermaid(with_styles=False).replace("\t", "    ")
    return re.sub(r"(?<=```mermaid\n).*?(?=```)", lambda _: diagram, page, count=1, flags=re.DOTALL)


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
