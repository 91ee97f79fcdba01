"""Reads schema/api.json into the few shapes that each language is written from."""

import enum
import json
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Schema = dict[str, Any]
NOTICE = "Generated from schema/api.json by bindings/types/generate.py. Do not edit."


class Plain(enum.Enum):
    """A type that each language has built in, or has by hand."""

    BOOL = enum.auto()
    BYTE = enum.auto()
    COUNT = enum.auto()
    INTEGER = enum.auto()
    REAL = enum.auto()
    TEXT = enum.auto()
    TEXT_OR_NUMBER = enum.auto()
    CELL = enum.auto()
    ANY = enum.auto()


@dataclass(frozen=True)
class ListOf:
    item: "Type"


@dataclass(frozen=True)
class Choice:
    """One of some words, each with its description."""

    name: str
    doc: str
    words: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Field:
    name: str
    doc: str
    type: "Type"
    required: bool
    nullable: bool
    default: int | str | None


@dataclass(frozen=True)
class Record:
    name: str
    doc: str
    fields: tuple[Field, ...]
    # The key and the word that tell it from the other members of its union, if it has them.
    tag: tuple[str, str] | None


@dataclass(frozen=True)
class Union:
    name: str
    doc: str
    members: tuple[Record, ...]

    def tag_key(self) -> str | None:
        tag = self.members[0].tag
        return tag[0] if tag else None

    def as_record(self) -> Record | None:
        """A union such as {"ice": ...} | {"wire": ...}, as one record of optional fields."""
        if any(member.tag or len(member.fields) != 1 for member in self.members):
            return None
        fields = (
            Field(field.name, member.doc, field.type, required=False, nullable=True, default=None)
            for member in self.members
            for field in member.fields
        )
        return Record(self.name, f"{self.doc} It has just one family.", tuple(fields), None)


Named = Choice | Record | Union
Type = Plain | ListOf | Named


def load(path: Path) -> dict[str, Type]:
    """Every definition of the schema. A shape that is not known here is an error."""
    definitions: dict[str, Schema] = json.loads(path.read_text(encoding="utf-8"))["$defs"]

    def named(name: str) -> Type:
        schema = definitions[name]
        doc = schema.get("description", "")
        options = schema.get("oneOf", [])
        if name == "Cell":
            return Plain.CELL
        if "enum" in schema:
            return Choice(name, doc, tuple((word, "") for word in schema["enum"]))
        if options and all("const" in it for it in options):
            words = ((it["const"], it.get("description", "")) for it in options)
            return Choice(name, doc, tuple(words))
        if options:
            return Union(name, doc, tuple(record(target(it)) for it in options))
        return record(name) if "properties" in schema else nameless(schema)

    def record(name: str) -> Record:
        schema, fields, tag = definitions[name], [], None
        required = schema.get("required", [])
        # The keys of the schema are sorted, but its required ones are in the order that reads best.
        for key in [*required, *(key for key in schema["properties"] if key not in required)]:
            inner = schema["properties"][key]
            if "const" in inner:
                tag = (key, inner["const"])
                continue
            present, nullable = without_null(inner)
            doc, default = inner.get("description", ""), inner.get("default") or None
            fields.append(Field(key, doc, nameless(present), key in required, nullable, default))
        return Record(name, schema.get("description", ""), tuple(fields), tag)

    def nameless(schema: Schema) -> Type:
        match schema:
            case {"$ref": _}:
                return named(target(schema))
            case {"allOf": [only]}:
                return nameless(only)
            case {"type": "array", "items": item}:
                return ListOf(nameless(item))
        return plain(schema)

    return {name: named(name) for name in definitions}


def target(reference: Schema) -> str:
    return str(reference["$ref"]).removeprefix("#/$defs/")


def without_null(schema: Schema) -> tuple[Schema, bool]:
    match schema:
        case {"anyOf": [present, {"type": "null"}]}:
            return present, True
        case {"type": [present, "null"]}:
            return {**schema, "type": present}, True
    return schema, False


def plain(schema: Schema) -> Plain:
    match schema:
        case {"type": "boolean"}:
            return Plain.BOOL
        case {"type": "integer", "minimum": 0, "maximum": 255}:
            return Plain.BYTE
        case {"type": "integer", "minimum": 0}:
            return Plain.COUNT
        case {"type": "integer"}:
            return Plain.INTEGER
        case {"type": "number"}:
            return Plain.REAL
        case {"type": "string"} if "enum" not in schema:
            return Plain.TEXT
        case {"anyOf": [{"type": "string"}, {"type": "integer"}]}:
            return Plain.TEXT_OR_NUMBER
        case {"type": "object", "additionalProperties": True}:
            return Plain.ANY
        case _ if schema.keys() <= {"description"}:
            return Plain.ANY
    raise ValueError(f"no type is known for {schema}")


def reached_from(roots: Iterable[Type], *, opaque: Iterable[Type] = ()) -> list[Type]:
    """The roots and all that they hold, each after its parts. A keyed union counts as a record."""
    found: list[Type] = []

    def visit(it: Type) -> None:
        if it in found or it in opaque:
            return
        match it:
            case ListOf(item):
                visit(item)
            case Record(fields=fields):
                for field in fields:
                    visit(field.type)
            case Union(members=members):
                keyed = it.as_record()
                for part in [field.type for field in keyed.fields] if keyed else members:
                    visit(part)
        found.append(it)

    for root in roots:
        visit(root)
    return found


def pascal(word: str) -> str:
    return word.title().replace("_", "")


def comment(prefix: str, text: str) -> list[str]:
    return textwrap.wrap(text, 100, initial_indent=prefix, subsequent_indent=prefix)
