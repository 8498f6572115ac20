"""Unpacks a zip for the page, within the limits of a folder there."""

import stat
from base64 import b64encode
from pathlib import PurePosixPath, PureWindowsPath
from zipfile import ZipFile, ZipInfo

from dagschool.errors import Refusal
from dagschool.loading.folders import NEVER_DEPLOYED
from dagschool.protocol.folder import UnzipReply, UnzipRequest
from dagschool.service.projects import in_folder

MAX_FILES = 20_000
MAX_BYTES = 64_000_000  # of a zip, of what it unpacks to, and of a folder
MAX_DEPTH = 50


def answer(request: UnzipRequest) -> UnzipReply:
    try:
        with ZipFile(in_folder(request["path"])) as archive:
            # An entry is never read past the size that it declares, and on which the limit was checked.
            wanted = _wanted(archive.infolist())
            return {"files": {str(path): _read(archive, entry) for path, entry in wanted.items()}}
    except Refusal:
        raise
    except Exception as error:  # Each method of compression has errors of its own.
        raise Refusal(f"That zip cannot be read: {str(error).rstrip('.')}.") from None


def _wanted(entries: list[ZipInfo]) -> dict[PurePosixPath, ZipInfo]:
    files = {_path(each): each for each in entries if not each.filename.endswith(("/", "\\"))}
    files = {
        path: each
        for path, each in files.items()
        if path.parts and NEVER_DEPLOYED.isdisjoint(path.parts) and not stat.S_ISLNK(each.external_attr >> 16)
    }
    if len(files) > MAX_FILES:
        raise Refusal(f"A zip can hold at most {MAX_FILES:,} files, and this one has {len(files):,}.")
    if sum(each.file_size for each in files.values()) > MAX_BYTES:
        raise Refusal(f"A zip can unpack to at most {MAX_BYTES // 10**6} MB, and this one holds more.")
    if any(each.flag_bits & 1 for each in files.values()):
        raise Refusal("That zip needs a password. Unpack it, and open the folder.")
    if clashes := files.keys() & {
        folder for parent in {path.parent for path in files} for folder in (parent, *parent.parents)
    }:
        raise Refusal(f"In that zip, {min(clashes)} is both a file and a folder.")
    return files


def _path(entry: ZipInfo) -> PurePosixPath:
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if ".." in path.parts or PureWindowsPath(entry.filename).anchor:
        raise Refusal(f"That zip has a path that leads out of it: {entry.filename[:200]}.")
    if len(path.parts) > MAX_DEPTH:
        raise Refusal(f"A path in a zip can have at most {MAX_DEPTH} parts.")
    return path


def _read(archive: ZipFile, entry: ZipInfo) -> str:
    with archive.open(entry) as file:
        return b64encode(file.read(entry.file_size + 1)).decode()
