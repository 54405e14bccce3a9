"""Puts a .pyc in place of each .py in /work. It runs in Pyodide, whose bytecode they must be."""

import py_compile
from pathlib import Path

for source in sorted(Path("/work").rglob("*.py")):
    top, *parts = source.relative_to("/work").parts
    py_compile.compile(
        str(source),
        str(source.with_suffix(".pyc")),
        "/".join(parts),
        doraise=True,
        # Others' docstrings are a fifth of the download. Our own code keeps its asserts.
        optimize=0 if parts[0] == "aliasgame" else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
