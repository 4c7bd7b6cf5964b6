import os
import re
from collections.abc import Sequence
from typing import Union

from ._launches import LAUNCH, WRAPPERS, Launch
from ._lines import EXPANDED
from ._rule import ASCII_LOWER
from ._table import Agent
from ._unwrap import Command, unwrap

_MAX_WRAPPERS = 16
_WINDOWS_SUFFIX = re.compile(r"\.(exe|cmd)\Z", re.ASCII | re.IGNORECASE)
_OPTION_OR_ASSIGNMENT = re.compile(r"-|\w+=", re.ASCII)
# With a ":", or as a folder or a tarball, it would stand for another package.
_PACKAGE_VERSION = re.compile(r"(?<=[^/])@(?!\.)[^/:@]*\Z(?<!\.tgz|\.tar)(?<!\.gz)", re.ASCII | re.IGNORECASE)
# Deno's way to name one of a package's commands.
_PACKAGE_AND_COMMAND = re.compile(r"npm:(@[^/]+/[^/]+|[^/@][^/]*)/([^/]+)")
_URL_SCHEME = re.compile(r"[A-Za-z]{2,}:")
# To a package runner, any other name with a "/" is somebody's scope or repository.
_LOCAL_PACKAGE = re.compile(r"[./~]|[a-z]:/|node_modules/|[^/]*\Z", re.ASCII | re.IGNORECASE)
# An entry point lies in its install folder or one below. Deeper lie the tools that a harness bundles.
_ENTRY_POINT = re.compile(r"(?!\.\./|node_modules/)([^/]+/)?[^/]+")


def _plain_path(word: str) -> str:
    """A path with "/" alone, and without the suffix and the capitals that Windows ignores."""
    if "\\" not in word and not _WINDOWS_SUFFIX.search(word):
        return word
    return _WINDOWS_SUFFIX.sub("", word).replace("\\", "/").translate(ASCII_LOWER)


def _base_name(path: str) -> str:
    return path.rpartition("/")[2]


def _without_version(name: str) -> str:
    return "" if EXPANDED in name else _PACKAGE_VERSION.sub("", name)


def _is_entry_point(path: str, launch: Launch) -> bool:
    if _base_name(path).startswith(tuple(launch.other_programs)):
        return False
    parts = (f"/{path}".rpartition(f"/{folder}/") for folder in launch.folders)
    return any(found and _ENTRY_POINT.fullmatch(rest) for _, found, rest in parts)


def _agent_of(word: str, command: Command) -> Agent:
    """The harness whose program this is."""
    named = _PACKAGE_AND_COMMAND.fullmatch(word)
    program = named[2] if named else word.removeprefix("npm:")
    sources = [*command.packages, named[1]] if named else command.packages
    path = _plain_path(program)
    name = _without_version(path)
    is_package = command.kind == "package" or program != word
    is_local = not _URL_SCHEME.match(name) and (not is_package or _LOCAL_PACKAGE.match(name))
    found = [
        agent
        for agent, launch in LAUNCH.items()
        if name in launch.packages or (is_local and _base_name(name) in launch.commands)
    ] or [agent for agent, launch in LAUNCH.items() if is_local and _is_entry_point(path, launch)]
    if found and all(_without_version(source) in LAUNCH[found[0]].packages for source in sources):
        return found[0]
    return "unknown"


def _agent_within(command: Command, depth: int) -> Agent:
    """The harness at the end of the wrappers, of which `depth` are behind us."""
    word, kind = command.words[0] if command.words else "", command.kind
    if depth > _MAX_WRAPPERS or not word or _OPTION_OR_ASSIGNMENT.match(word) or EXPANDED in word:
        return "unknown"
    name = _without_version(word) if kind == "package" else _base_name(_plain_path(word))
    wrappers = [
        wrapper
        for wrapper in WRAPPERS
        if kind != "script" and (kind != "package" or wrapper.on_npm)
        if any(start.partition(" ")[0] == name for start in wrapper.starts)
    ]
    if not wrappers:
        return _agent_of(word, command)
    for wrapper in wrappers:
        inner = unwrap(wrapper, name, command)
        if inner:
            return _agent_within(inner, depth + 1)
    return "unknown"


def detect_agent(argv: Sequence[Union[str, bytes, "os.PathLike[str]"]]) -> Agent:
    """The harness that a command line starts, or "unknown". Never "daemon"."""
    if isinstance(argv, (str, bytes)):
        raise TypeError("the command must be a list of words")
    return _agent_within(Command([os.fsdecode(word) for word in argv], "command", []), 0)
