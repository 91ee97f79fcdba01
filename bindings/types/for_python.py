"""Writes the types as TypedDicts."""

import keyword

from model import NOTICE, Choice, Field, ListOf, Plain, Record, Type, Union, comment, reached_from

PLAIN = {
    Plain.BOOL: "bool",
    Plain.BYTE: "int",
    Plain.COUNT: "int",
    Plain.INTEGER: "int",
    Plain.REAL: "float",
    Plain.TEXT: "str",
    Plain.TEXT_OR_NUMBER: "str | int",
    Plain.CELL: "Cell",
    Plain.ANY: "Any",
}


def write(types: dict[str, Type]) -> str:
    lines = [
        f"# {NOTICE}",
        '"""The shapes of the dicts and lists that Blockade takes and gives."""',
        "from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, final",
        "# [x, y], from the top left.",
        "Cell: TypeAlias = list[int]",
    ]
    written: list[Type] = []
    for root in reached_from(types.values()):
        members: tuple[Type, ...] = root.members if isinstance(root, Union) else ()
        for it in (*members, root):
            if it not in written:
                written.append(it)
                lines += ["", *define(it)]
    return "\n".join(lines)


def define(it: Type) -> list[str]:
    match it:
        case Choice(name, doc, words):
            literal = ", ".join(repr(word) for word, _ in words)
            return [*comment("# ", doc), f"{name}: TypeAlias = Literal[{literal}]"]
        case Union(name, doc, members):
            either = " | ".join(member.name for member in members)
            return [*comment("# ", doc), f"{name}: TypeAlias = {either}"]
        case Record():
            return record(it)
    return []


def record(it: Record) -> list[str]:
    entries = [(it.tag[0], f"Literal[{it.tag[1]!r}]", "")] if it.tag else []
    entries += [(field.name, annotation(field), field.doc) for field in it.fields]
    if any(keyword.iskeyword(name) for name, _, _ in entries):
        lines = [*comment("# ", it.doc), f"{it.name} = TypedDict({it.name!r}, {{"]
        for name, hint, doc in entries:
            lines += [*comment("        # ", doc), f"        {name!r}: {hint},"]
        return [*lines, "})"]
    # Being final lets a type checker tell the members of a union apart by `"key" in value`.
    lines = ["@final", f"class {it.name}(TypedDict):"]
    if it.doc:
        lines += comment("    ", f'"""{it.doc}"""')
    for name, hint, doc in entries:
        lines += [*comment("    # ", doc), f"    {name}: {hint}"]
    return lines


def annotation(field: Field) -> str:
    hint = name_of(field.type) + (" | None" if field.nullable else "")
    return hint if field.required else f"NotRequired[{hint}]"


def name_of(it: Type) -> str:
    match it:
        case Plain():
            return PLAIN[it]
        case ListOf(item):
            return f"list[{name_of(item)}]"
    return it.name
