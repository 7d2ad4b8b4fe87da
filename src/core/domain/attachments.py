"""What a reply may carry besides words: a pin, or one of the instance's files."""

from pathlib import PurePosixPath
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from core.domain.strict import StrictModel

FILES_FOLDER = "files"


def _in_the_folder(path: str) -> str:
    parts = PurePosixPath(path.replace("\\", "/")).parts
    if len(parts) < 2 or parts[0] != FILES_FOLDER or ".." in parts or not path.isprintable():
        raise ValueError(f"should be inside the instance's {FILES_FOLDER}/, such as {FILES_FOLDER}/mapa.pdf")
    return "/".join(parts)


class Place(StrictModel):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    name: str = Field(default="", max_length=200)
    address: str = Field(default="", max_length=500)

    @property
    def point(self) -> str:
        return ",".join(
            f"{degrees:.6f}".rstrip("0").rstrip(".") for degrees in (self.latitude, self.longitude)
        )

    @property
    def written(self) -> str:
        """For the history, and for a channel that has no pins."""
        return "\n".join(filter(None, (self.name, self.address, f"https://maps.google.com/?q={self.point}")))


class Attachment(StrictModel):
    location: Place | None = None
    file: Annotated[str, AfterValidator(_in_the_folder)] | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if (self.location is None) == (self.file is None):
            raise ValueError("each item of 'send' is either a 'location' or a 'file'")
        return self

    @property
    def written(self) -> str:
        return self.location.written if self.location else PurePosixPath(self.file or "").name
