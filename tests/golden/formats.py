"""A storage format's fields and their defaults, as JSON Schema, and which of them a database leaves untried.

The description is recorded with the format, so the check needs none of that release's classes.
"""

import json

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bot.catalogue.load import catalogue


class _WithEveryDefault(GenerateJsonSchema):
    def get_default_value(self, schema):
        return schema["default_factory"]() if "default_factory" in schema else super().get_default_value(schema)


def describe(columns, never_set):
    """`columns` has the type of each JSON column. `never_set` says why no game could store each of those fields."""
    adapters = [(column, "validation", TypeAdapter(kind)) for column, kind in columns.items()]
    schemas, shared = TypeAdapter.json_schemas(adapters, schema_generator=_WithEveryDefault)
    return {"columns": {column: schema for (column, _), schema in schemas.items()}, "never_set": never_set} | shared


def cards_stored_whole():
    """A game stores a known card whole once it differs from the catalogue. Nothing changes one that makes offers."""
    return [card for card in catalogue().adventure_cards.values() if not card.offers]


def fields_set(value):
    """Yields "Class.field" for each field that is off its default in these models, at any depth."""
    if isinstance(value, BaseModel):
        for field in value.model_dump(exclude_defaults=True):
            yield f"{type(value).__name__}.{field}"
            yield from fields_set(getattr(value, field))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from fields_set(item)


def untried(description, databases):
    """The fields and columns that are absent or at their default in every one of these databases."""
    classes = description["$defs"]
    every = {f"{owner}.{field}" for owner, schema in classes.items() for field in schema.get("properties", ())}
    seen = set()
    for database in databases:
        for column, default in _columns(database):
            every.add(column)
            table, name = column.split(".")
            for (value,) in database.execute(f'SELECT "{name}" FROM {table} WHERE "{name}" IS NOT {default or "NULL"}'):
                seen.add(column)
                if column in description["columns"]:
                    seen.update(_tried(json.loads(value), description["columns"][column], classes))
    return sorted(every - seen)


def _columns(database):
    return database.execute(
        "SELECT t.name || '.' || c.name, c.dflt_value FROM sqlite_master t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table'"
    ).fetchall()


def _tried(value, schema, classes):
    if not isinstance(value, dict | list):
        return
    if "$ref" in schema:
        owner = schema["$ref"].rpartition("/")[2]
        yield from _tried_fields(value, owner, classes)
    elif choices := schema.get("anyOf") or schema.get("oneOf"):
        for choice in choices:
            yield from _tried(value, choice, classes)
    elif isinstance(value, list):
        kinds = schema.get("prefixItems") or [schema.get("items", {})] * len(value)
        for item, kind in zip(value, kinds, strict=False):
            yield from _tried(item, kind, classes)
    elif isinstance(kind := schema.get("additionalProperties"), dict):
        for item in value.values():
            yield from _tried(item, kind, classes)


def _tried_fields(value, owner, classes):
    """Nothing, if the value is of another class in the same union."""
    fields = classes[owner].get("properties")
    if fields is None:
        yield from _tried(value, classes[owner], classes)
    elif isinstance(value, dict) and value.keys() <= fields.keys():
        if any(value.get(field, kind["const"]) != kind["const"] for field, kind in fields.items() if "const" in kind):
            return
        for field, item in value.items():
            kind = fields[field]
            if "const" in kind or "default" not in kind or item != kind["default"]:
                yield f"{owner}.{field}"
            yield from _tried(item, kind, classes)
