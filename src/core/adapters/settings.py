"""Settings from the environment and the home folder's .env."""

import os
import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL

from core.adapters.llm.settings import ModelSettings, Prices
from core.domain.channels import BaseUrl
from core.domain.errors import InvalidInput
from core.domain.strict import explain, nearest
from core.files.text import read_text

DATABASE_FILE = "balcao.db"

# For these two, an empty value is a choice: it leaves the parameter out of the request.
_MAY_BE_EMPTY = ("BALCAO_LLM_TEMPERATURE", "BALCAO_LLM_REASONING_EFFORT")


def _database_url(url: str) -> str:
    if not url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://", "sqlite:///")):
        raise ValueError("should start with postgresql:// or sqlite:///")
    return url


def _app(name: str) -> str:
    if not re.fullmatch(r"\w+(\.\w+)*:\w+", name) or name.partition(":")[0].endswith(".py"):
        raise ValueError("should be module:attribute, such as financeiro:balcao")
    return name


def _prices(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    if not re.fullmatch(r" *\d{1,9}(\.\d+)? *, *\d{1,9}(\.\d+)? *", given):
        raise ValueError("should be the prices of a million input and output tokens, such as 0.10,0.40")
    return Prices(*map(float, given.split(",")))


def _blank_as_none(value: Any) -> Any:
    return value or None if isinstance(value, str) else value


def _variable(name: str) -> str:
    return name.upper() if name.startswith("openai_") else f"BALCAO_{name.upper()}"


class Settings(BaseSettings):
    """Arguments win over the environment. `load_settings` adds .env, under both."""

    model_config = SettingsConfigDict(
        frozen=True,
        alias_generator=_variable,
        populate_by_name=True,
        env_prefix="BALCAO_",
        case_sensitive=True,
        extra="ignore",
    )

    home: Path = Path()
    app: Annotated[str, AfterValidator(_app)] | None = None
    database_url: Annotated[str, AfterValidator(_database_url)] | None = Field(default=None, repr=False)
    redis_url: str | None = Field(default=None, repr=False, pattern=r"^(rediss?|unix)://")
    api_token: SecretStr | None = None
    public_url: BaseUrl | None = None
    log_level: str = Field(default="info", pattern=r"^(?i)(debug|info|warning|error)$")
    openai_api_key: str | None = Field(default=None, repr=False)
    openai_base_url: BaseUrl | None = None
    llm_model: str = ModelSettings.model
    llm_temperature: Annotated[float | Literal["auto"] | None, BeforeValidator(_blank_as_none)] = (
        ModelSettings.temperature
    )
    llm_timeout: float = Field(default=ModelSettings.timeout, gt=0, le=600)
    llm_reasoning_effort: Annotated[str | None, BeforeValidator(_blank_as_none)] = (
        ModelSettings.reasoning_effort
    )
    llm_concurrency: int = Field(default=ModelSettings.concurrency, ge=1)
    llm_prices: Annotated[Prices | None, NoDecode, BeforeValidator(_prices)] = None
    transcription_model: str | None = None
    transcription_base_url: BaseUrl | None = None
    transcription_api_key: str | None = Field(default=None, repr=False)
    variables: dict[str, str] = Field(default_factory=dict, repr=False)  # What ${NAME} reads.

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, given: dict[str, Any]) -> dict[str, Any]:
        """After the sources are merged, so that `OPENAI_API_KEY= balcao chat` sets aside the key in .env."""
        return {name: value for name, value in given.items() if value != "" or name in _MAY_BE_EMPTY}

    @property
    def database(self) -> str:
        return self.database_url or sqlite_url(self.home / DATABASE_FILE)

    @property
    def distributed(self) -> bool:
        return not self.database.startswith("sqlite")

    @property
    def has_model(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url)

    @property
    def model(self) -> ModelSettings:
        return ModelSettings(
            api_key=self.openai_api_key,
            base_url=self.openai_base_url,
            model=self.llm_model,
            temperature=self.llm_temperature,
            timeout=self.llm_timeout,
            reasoning_effort=self.llm_reasoning_effort,
            concurrency=self.llm_concurrency,
            transcription_model=self.transcription_model,
            transcription_base_url=self.transcription_base_url,
            transcription_api_key=self.transcription_api_key,
        )


_KNOWN = [_variable(name) for name in Settings.model_fields]


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def load_settings(home: Path | None = None) -> Settings:
    source = "home" if home else "BALCAO_HOME"
    home = (home or Path(os.environ.get("BALCAO_HOME") or ".")).expanduser().resolve()
    if not home.is_dir():
        raise InvalidInput(f"{source}: {home} is not a folder; create it with: balcao init {home}")
    on_file = _read_env(home)
    own = {name: on_file[name] for name in _KNOWN if name in on_file and name not in os.environ}
    given: dict[str, Any] = own | {"BALCAO_HOME": home, "BALCAO_VARIABLES": {**on_file, **os.environ}}
    try:
        return Settings(**given)
    except ValidationError as error:
        raise InvalidInput(explain("environment", error)) from None


def _read_env(home: Path) -> dict[str, str]:
    """All of .env. The library passes over a line that it cannot read, and over a misspelt name."""
    path = home / ".env"
    if not path.is_file():
        if (home / ".env.txt").is_file():  # As Notepad names it.
            raise InvalidInput(f"{path}.txt: is not read under this name; rename it to .env")
        return {}
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    for binding in parse_stream(StringIO(text)):
        if slip := _slip(binding):
            source = binding.original
            line = source.line + source.string.removesuffix(source.string.lstrip()).count("\n")
            raise InvalidInput(f"{path}: line {line}: {slip}")
    return {name: value for name, value in dotenv_values(stream=StringIO(text)).items() if value is not None}


def _slip(binding: Binding) -> str | None:
    """It quotes no value, nor a name that may have one run into it."""
    key, value = binding.key or "", binding.value or ""
    if binding.error or not re.fullmatch(r"[\w.\-]*", key, re.ASCII):
        return "should be NAME=value"
    if key not in _KNOWN and (key.upper().startswith("BALCAO_") or key.upper() in _KNOWN):
        return f"unknown key '{key}': did you mean '{nearest(key, _KNOWN)}'?"
    if value.startswith(("“", "‘")) and value.endswith(("”", "’")):
        return f"{key} is between curly quotes; use straight ones, or none"
    return None
