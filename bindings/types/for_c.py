"""Writes the types as Rust with C's layout, from which cbindgen makes the header."""

import re

from model import (
    NOTICE,
    Choice,
    Field,
    ListOf,
    Plain,
    Record,
    Type,
    Union,
    comment,
    pascal,
    reached_from,
)

# What calls give, alone and in lists. What they only take stays JSON.
RESULTS = ["ErrorInfo", "Loaded", "Playtested", "Progress", "Rated", "Solved", "State"]
LISTED = ["Departure", "Verdict"]
RENAMED = {"ErrorKind": "Status"}
CPP_KEYWORDS = {"and", "or", "not", "xor"}
PLAIN = {
    Plain.BOOL: "bool",
    Plain.BYTE: "u8",
    Plain.COUNT: "usize",
    Plain.INTEGER: "i64",
    Plain.REAL: "f64",
    Plain.TEXT: "Text",
    Plain.TEXT_OR_NUMBER: "Text",  # In a result, it is always text.
    Plain.CELL: "Cell",
    Plain.ANY: "Text",
}


class Writer:
    def __init__(self, types: dict[str, Type]) -> None:
        roots = [types[name] for name in RESULTS] + [ListOf(types[name]) for name in LISTED]
        self.recipe = types["Recipe"]
        self.types = reached_from(roots, opaque=[self.recipe])
        # Moves also go the other way, from C.
        self.inputs = reached_from([types["Move"]])
        fields = [field for it in self.types if isinstance(it, Record) for field in it.fields]
        self.may_be_absent = [field.type for field in fields if field.nullable]

    def write(self) -> str:
        lines = [
            f"// {NOTICE}",
            "",
            "use bytemuck::CheckedBitPattern;",
            "use serde::{Deserialize, Serialize};",
            "",
            "use crate::plain::{Cell, Text, as_json, list_of, or_empty};",
        ]
        for it in self.types:
            if definition := self.define(it):
                lines += ["", *definition]
        return "\n".join(lines) + "\n"

    def define(self, it: Type) -> list[str]:
        match it:
            case ListOf(item):
                name, inner = name_of(it), name_of(item)
                return [
                    "#[repr(C)]",
                    f"pub struct {name} {{ pub items: *const {inner}, pub count: usize }}",
                    f"list_of!({name}, {inner});",
                ]
            case Choice():
                return self.choice(it)
            case Record(fields=fields) if fields:  # C has no empty struct.
                return self.record(it)
            case Union():
                keyed = it.as_record()
                return self.record(keyed) if keyed else self.union(it)
        return []

    def head(self, it: Choice | Record | Union, layout: str) -> list[str]:
        traits = ["Deserialize"] if isinstance(it, Union) else ["Default", "Deserialize"]
        if it in self.inputs:
            traits += ["Clone", "Copy", "CheckedBitPattern", "Serialize"]
        return [*comment("/// ", it.doc), f"#[repr({layout})]", f"#[derive({', '.join(traits)})]"]

    def choice(self, it: Choice) -> list[str]:
        words = list(it.words)
        if name_of(it) == "Status":
            words.insert(0, ("ok", "No failure."))
        elif it in self.may_be_absent:
            words.insert(0, ("none", "There is none."))
        lines = [*self.head(it, "u32"), f"pub enum {name_of(it)} {{", "    #[default]"]
        for word, doc in words:
            lines += [*comment("    /// ", doc), f'    #[serde(rename = "{word}")] {pascal(word)},']
        return [*lines, "}"]

    def record(self, it: Record) -> list[str]:
        lines, fields = self.head(it, "C"), [line for f in it.fields for line in self.field(f)]
        if it in self.inputs:
            lines.append("#[serde(deny_unknown_fields)]")
        if it.name in ("Level", "Pack"):
            lines.append('#[serde(remote = "Self")]')
            fields += ["    /// The whole, as calls take it.", "    #[serde(skip)] pub json: Text,"]
        return [*lines, f"pub struct {it.name} {{", *fields, "}"]

    def field(self, field: Field) -> list[str]:
        name, doc, kind = field.name, field.doc, name_of(field.type)
        settings = [] if field.required else ["default"]
        if field.default is not None:
            raise ValueError(f"C would see zero in place of the default of {name}")
        if name in CPP_KEYWORDS:
            settings.append(f'rename = "{name}"')
            name += "_"
        if field.type in (self.recipe, Plain.ANY):
            kind, doc = "Text", f"{doc} In JSON."
            settings.append('deserialize_with = "as_json"')
        elif field.nullable and (kind == "Text" or isinstance(field.type, Choice | ListOf)):
            settings.append('deserialize_with = "or_empty"')
        elif field.nullable:
            kind = f"Option<Box<{kind}>>"
        attribute = f"#[serde({', '.join(settings)})] " if settings else ""
        return [*comment("    /// ", doc), f"    {attribute}pub {name}: {kind},"]

    def union(self, it: Union) -> list[str]:
        key = it.tag_key()
        tagging = f'tag = "{key}", rename_all = "snake_case"' if key else "untagged"
        lines = [*self.head(it, "C, u32"), f"#[serde({tagging})]", f"pub enum {it.name} {{"]
        for member in it.members:
            body = f"({member.name})" if member.fields else ""
            variant = member.name.removesuffix(it.name)
            lines += [*comment("    /// ", member.doc), f"    {variant}{body},"]
        return [*lines, "}"]


def name_of(it: Type) -> str:
    match it:
        case Plain():
            return PLAIN[it]
        case ListOf(Plain() as item):
            return f"{pascal(item.name)}List"
        case ListOf(item):
            return f"{name_of(item)}List"
    return RENAMED.get(it.name, it.name)


def tidy_header(header: str) -> str:
    """Puts cbindgen's output as one would write it, and as standard C++ allows."""
    header = re.sub(r"struct \{\n +(.*;)\n +\};", r"\1", header)
    header = re.sub(r"\bstruct (Blockade\w+ [^{\n])", r"\1", header)
    header = re.sub(r"typedef (Blockade\w+) \1;", r"typedef struct \1 \1;", header)
    header = header.replace("const BlockadeText *", "const char *const *")
    return header.replace("BlockadeText ", "const char *").replace("_Tag", "Tag")
