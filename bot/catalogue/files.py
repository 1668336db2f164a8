"""Reads TOML files of records. An error names the file, the record and the cause."""

import codecs
import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError, ValidationInfo

_PACKAGE = Path(__file__).parent.parent
# In an installed wheel, `data/` is inside the package. In a git checkout, it is next to the package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"

_CAUSES_NAMED = 5

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]{1,40}$")]
Name = Annotated[str, StringConstraints(min_length=1, max_length=60)]
Known = Mapping[str, Collection[str]]


def naming(what: str) -> AfterValidator:
    """Returns a validator that checks a reference to another data file. The check waits until all files are read."""

    def check(name: str, info: ValidationInfo) -> str:
        if info.context and name not in info.context[what]:
            raise ValueError(f"there is no {what} '{name}'")
        return name

    return AfterValidator(check)


BoxId = Annotated[Id, naming("box")]
CardId = Annotated[Id, naming("card")]
SpaceId = Annotated[Id, naming("space")]
SingleSpaceId = Annotated[Id, naming("single space of the main board called")]


class BrokenData(Exception):
    def __init__(self, file: Path, cause: str, record: str | None = None) -> None:
        super().__init__(f"{file}: record {record}: {cause}" if record else f"{file}: {cause}")


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Identified(Model):
    id: Id


class Record(Identified):
    name: Name
    aliases: tuple[str, ...] = ()


M = TypeVar("M", bound=BaseModel)
R = TypeVar("R", bound=Identified)


def encoding_of(start: bytes) -> str:
    """Detects the encoding from a file's first bytes, because Notepad may save UTF-16 or add a byte order mark."""
    return "utf-16" if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def read_text(file: Path) -> str:
    raw = file.read_bytes()
    return raw.decode(encoding_of(raw))


def causes(error: ValidationError) -> str:
    """Describes the first few invalid fields. The fields' values are left out, because they may be secret."""
    named = "; ".join(
        ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ")]))
        for fault in error.errors()[:_CAUSES_NAMED]
    )
    more = error.error_count() - _CAUSES_NAMED
    return f"{named}; and {more:,} more" if more > 0 else named


def read_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(file))
    except OSError as error:
        raise BrokenData(file, error.strerror or "cannot be read") from None
    except UnicodeDecodeError:
        raise BrokenData(file, "is not UTF-8 text; save it again as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise BrokenData(file, f"is not valid TOML: {error}") from None


def read_records(path: Path, table: str, model: type[R]) -> dict[str, R]:
    records: dict[str, R] = {}
    for file in sorted(path.glob("*.toml")) if path.is_dir() else [path]:
        document = read_toml(file)
        if set(document) != {table} or not isinstance(document[table], list):
            raise BrokenData(file, f"must hold [[{table}]] records only, but has: {', '.join(document) or 'nothing'}")
        add_records(records, file, document[table], model)
    return records


def validated(file: Path, label: str, model: type[M], fields: object, known: Known | None = None) -> M:
    try:
        return model.model_validate(fields, context=known)
    except ValidationError as error:
        raise BrokenData(file, causes(error), label) from None


def add_records(records: dict[str, R], file: Path, tables: list[object], model: type[R]) -> None:
    for number, fields in enumerate(tables, 1):
        label = str(fields.get("id", number) if isinstance(fields, dict) else number)
        record = validated(file, label, model, fields)
        if record.id in records:
            raise BrokenData(file, "its id is used twice", label)
        records[record.id] = record
