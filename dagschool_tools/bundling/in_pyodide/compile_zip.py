"""Runs in Pyodide, whose Python alone can write its bytecode: compiles each module in a zip and copies the rest."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01\x00\x00\x00" + bytes(8)  # PEP 552: never compared with a source file.

with ZipFile("/lib/sources.zip") as sources, ZipFile("/tmp/out", "w") as compiled:
    names = set(sources.namelist())
    for name in sorted(names):
        data, folder = sources.read(name), name.rpartition("/")[0]
        # Outside a package, a Python file is data.
        if name.endswith(".py") and (not folder or f"{folder}/__init__.py" in names):
            # Other people's docstrings and assertions would only lengthen the download.
            optimize = 0 if name.startswith("dagschool/") else 2
            code = compile(data, f"/lib/{name}", "exec", dont_inherit=True, optimize=optimize)
            compiled.writestr(f"{name}c", UNCHECKED_HEADER + marshal.dumps(code))
        else:
            compiled.writestr(name, data)
