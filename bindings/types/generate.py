"""Writes the types of the C, C# and Python packages from schema/api.json, then the C header
and C#'s view of it.

It needs `cbindgen` and `ruff`. With --check it writes nothing, and fails if a file is out of date.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import for_c
import for_csharp
import for_python
import imports
import model

BINDINGS = Path(__file__).resolve().parent.parent


def output_of(*command: str, given: str = "") -> str:
    return subprocess.check_output(command, input=given, cwd=BINDINGS, encoding="utf-8")


def files() -> Iterator[tuple[str, str]]:
    types = model.load(BINDINGS.parent / "schema/api.json")
    yield "csharp/src/Types.g.cs", for_csharp.write(types)
    path = "python/blockade_gen/types.py"
    formatter = ["ruff", "format", "--stdin-filename", str(BINDINGS / path)]
    yield path, output_of(*formatter, given=for_python.write(types))
    yield "c/src/types.rs", for_c.Writer(types).write()
    # This reads the file that has just been written or checked.
    header = output_of("cbindgen", "--quiet", "--config", "c/cbindgen.toml", "c/src/lib.rs")
    header = for_c.tidy_header(header)
    yield "c/include/blockade.h", header
    yield "csharp/src/Native.g.cs", imports.write(header)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    for name, text in files():
        path = BINDINGS / name
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if check:
            sys.exit(f"bindings/{name} is out of date; run bindings/types/generate.py")
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
