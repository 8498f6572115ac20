"""The Python half of the browser's worker. The other half is `web/runtime/sandbox.ts`.

Modules come in packs, which are zips of bytecode. The worker starts from a snapshot of the core pack. It cannot
fetch another, so a request that needs one is abandoned, and the page sends it again with the pack.
"""

import gc
import json
import os
import random
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path
from zipimport import zipimporter

from dagschool.errors import Abort
from dagschool.service import Json, handle

__all__ = ["handle", "preimport", "serve", "start"]


class PackMissing(Abort):
    """Abandons the request. It is no `ImportError`, which code would take to mean that there is no such module."""


class Packs:
    """Finds the modules that the core pack lacks."""

    def __init__(self) -> None:
        self.pack_of: dict[str, str] = {}
        self.libraries: list[str] = []
        self.missing: str | None = None

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if (pack := self.pack_of.get(name)) is None:
            return None
        if not Path(archive := f"/lib/{pack}.zip").exists():
            self.missing = self.missing or pack
            raise PackMissing
        return zipimporter(os.sep.join([archive, *name.split(".")[:-1]])).find_spec(name)  # noqa: PTH118

    def holds_library(self, name: str) -> bool:
        """Only our modules and our libraries' are known to do nothing but define things when imported."""
        return name.partition(".")[0] in self.libraries


_packs = Packs()


def start() -> None:
    """Read the index of the packs, and import what nearly every cell needs."""
    index = json.loads(zipimporter(sys.path[0]).get_data("index.json"))
    _packs.pack_of = {name: pack for pack, names in index["packs"].items() for name in names}
    _packs.libraries = index["libraries"]
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _packs)  # As in Python, a library comes before a DAGs folder.
    gc.disable()
    _import_if_here(index["preload"])
    _read_each_zone_once()
    gc.freeze()  # All this lasts, so no collection need ever look at it.
    gc.enable()


def _read_each_zone_once() -> None:
    """pendulum loads a zone again for each conversion to it, and `zoneinfo` lists the whole pack to find one."""
    zones = vars(import_module("zoneinfo._common"))
    load = zones["load_tzdata"]
    read = cache(lambda key: load(key).read())
    zones["load_tzdata"] = lambda key: BytesIO(read(key))


def serve(handler: Callable[[Json], object], request_file: str, reply_file: str) -> None:
    # Bound first, because the user's code may replace anything that has a name.
    encode, write = json.JSONEncoder().encode, Path(reply_file).write_bytes
    ready = set(sys.modules)
    random.seed()  # Each request starts from the same memory.
    response = _respond(handler, json.loads(Path(request_file).read_bytes()))
    imported = [name for name in sys.modules if name not in ready and _packs.holds_library(name)]
    write(encode({"response": response, "missing": _packs.missing, "imported": imported}).encode())


def _respond(handler: Callable[[Json], object], request: Json) -> object:
    try:
        return handler(request)
    except MemoryError:
        message = "Python ran out of memory. Look for a list or a string that grows without end."
    except BaseException as error:
        message = f"Dagschool could not finish this. {type(error).__name__}: {error}"
    return {"error": {"message": message, "line": None}}


def preimport(names_file: str) -> None:
    _import_if_here(filter(_packs.holds_library, json.loads(Path(names_file).read_bytes())))


def _import_if_here(names: Iterable[str]) -> None:
    for name in names:
        with suppress(ImportError, PackMissing):
            import_module(name)
    _packs.missing = None
