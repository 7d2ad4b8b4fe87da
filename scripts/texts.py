"""python -m scripts.texts: writes docs/texts.md from the texts themselves."""

from pathlib import Path

from core.domain.texts import Texts

PAGE = Path(__file__).parents[1] / "docs" / "texts.md"
_OPENING = """\
# Fixed texts

Reword any of these under `texts` in `instance.yaml`. A text may use the placeholders that its default has,
and no other.

```yaml
texts:
  greeting: "Oi! Aqui é a Lu, o robô da clínica."
```

The first reply always says that it is automated: `introduction` is added unless your greeting says so.
A greeting of your own is used for known customers too, unless you also set `greeting_by_name`.

| Name | Default |
|---|---|
"""


def page() -> str:
    return _OPENING + "".join(f"| `{name}` | {' '.join(text.split())} |\n" for name, text in Texts())


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
