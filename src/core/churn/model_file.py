"""A trained model as JSON. Unlike a pickle, it runs no code and outlives library upgrades."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, FiniteFloat, ValidationError, model_validator

from core.churn.schema import Schema, input_categories
from core.domain.errors import InvalidInput, InvalidProfile
from core.domain.strict import StrictModel, explain
from core.tables.writing import replacing

BUNDLED_NAME = "telco"
BUNDLED = Path(__file__).parent / "models" / "telco.json"
MAX_BYTES = 20 * 2**20

Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[FiniteFloat, Field(gt=0)]


class Tree(StrictModel):
    """In the dictionary form of SHAP's TreeExplainer. A leaf's children and feature are negative."""

    children_left: tuple[int, ...] = Field(min_length=1, max_length=255)
    children_right: tuple[int, ...]
    features: tuple[Annotated[int, Field(ge=-2)], ...]
    thresholds: tuple[FiniteFloat, ...]
    values: tuple[FiniteFloat, ...]  # Log-odds, with the learning rate applied.
    node_sample_weight: tuple[Positive, ...]

    @model_validator(mode="after")
    def _is_a_tree(self) -> Self:
        # SHAP walks these arrays in C, where a wrong index would take the whole process down.
        size = len(self.children_left)
        if any(len(array) != size for _, array in self):
            raise ValueError("its arrays differ in length")
        children: list[int] = []
        for node, pair in enumerate(zip(self.children_left, self.children_right, strict=True)):
            if pair != (-1, -1):
                if min(pair) <= node or self.features[node] < 0:
                    raise ValueError(f"node {node} is neither a leaf nor a split")
                children += pair
        if sorted(children) != list(range(1, size)):
            raise ValueError("its nodes do not form a tree")
        return self


class Scaling(StrictModel):
    median: FiniteFloat  # Stands in for a blank.
    mean: FiniteFloat
    scale: Positive


class ModelFile(StrictModel):
    format: Literal["balcao-churn/1"]
    notice: str | None = None
    target: str
    profile: Schema
    example: dict[str, Any]
    playbook: dict[str, str] = Field(default_factory=dict)
    base_rate: Share
    threshold: Share  # Where "medio" starts.
    high_from: Share  # Where "alto" starts.
    metrics: dict[str, float]
    importance: dict[str, Share]
    trend: tuple[FiniteFloat, ...]  # Each input column's correlation with leaving.
    scaling: dict[str, Scaling]
    base_offset: FiniteFloat
    trees: tuple[Tree, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        used = self.profile.used
        width = sum(1 if feature.kind == "number" else len(input_categories(feature)) for feature in used)
        if (
            len(self.trend) != width
            or max(max(tree.features) for tree in self.trees) >= width
            or set(self.scaling) != {feature.name for feature in used if feature.kind == "number"}
            or set(self.importance) != {feature.name for feature in used}
        ):
            raise ValueError("its trees, scaling and features do not match")
        try:
            self.profile.validate_profile(self.example)
        except InvalidProfile as error:
            raise ValueError(f"example: {error}") from None
        return self

    def save(self, path: Path) -> None:
        # It holds no customer, and the server may run as another user.
        with replacing(path, private=False) as draft:
            draft.write_text(self.model_dump_json(exclude_defaults=True) + "\n", encoding="utf-8")


def model_path(model: str, folder: Path) -> Path:
    return BUNDLED if model == BUNDLED_NAME else folder / model


def read_model(path: Path) -> ModelFile:
    fix = f"use '{BUNDLED_NAME}' or a file written by `balcao churn train`"
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InvalidInput(f"{path}: too large to be a churn model; {fix}")
        return ModelFile.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InvalidInput(f"{path}: the churn model cannot be read ({error.strerror}); {fix}") from None
    except UnicodeError:
        raise InvalidInput(f"{path}: not a churn model, which is JSON; {fix}") from None
    except ValidationError as error:
        raise InvalidInput(
            f"{explain(path, error).splitlines()[0]}\nNot a usable churn model; {fix}"
        ) from None
