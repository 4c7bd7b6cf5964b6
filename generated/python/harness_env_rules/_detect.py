import os
import re
from collections.abc import Sequence
from typing import Optional, Union

from ._launches import LAUNCH, RUNNER_FLAGS, RUNNERS
from ._rule import ASCII_LOWER
from ._table import Agent

_WINDOWS_SUFFIX = re.compile(r"\.(exe|cmd)\Z", re.ASCII | re.IGNORECASE)
_OPTION_OR_ASSIGNMENT = re.compile(r"-|\w+=", re.ASCII)
# A ":" would make it an alias, which runs another package.
_PACKAGE_VERSION = re.compile(r"(?<=[^/])@[^/:@]*\Z")
# An entry point lies in its install folder or one below. Deeper lie the tools that a harness bundles.
_ENTRY_POINT = re.compile(r"(?!\.\./|node_modules/)([^/]+/)?[^/]+")


def _plain_path(word: str) -> str:
    """A path with "/" alone, and without the suffix and the capitals that Windows ignores."""
    if "\\" not in word and not _WINDOWS_SUFFIX.search(word):
        return word
    return _WINDOWS_SUFFIX.sub("", word).replace("\\", "/").translate(ASCII_LOWER)


def _base_name(path: str) -> str:
    return path.rpartition("/")[2]


def _is_installed_in(path: str, folder: str) -> bool:
    _, found, rest = f"/{path}".rpartition(f"/{folder}/")
    return bool(found and _ENTRY_POINT.fullmatch(rest))


def _program_of(argv: list[str]) -> Optional[str]:
    """The word that names what really runs."""
    if not argv or _OPTION_OR_ASSIGNMENT.match(argv[0]):
        return None
    words = [_base_name(_plain_path(argv[0])), *argv[1:]]
    for runner in RUNNERS:
        if words[: len(runner)] == runner:
            program = next((word for word in argv[len(runner) :] if word not in RUNNER_FLAGS), "")
            return None if _OPTION_OR_ASSIGNMENT.match(program) else program
    return argv[0]


def detect_agent(argv: Sequence[Union[str, bytes, "os.PathLike[str]"]]) -> Agent:
    """The harness that a command line starts, or "unknown". Never "daemon"."""
    if isinstance(argv, (str, bytes)):
        raise TypeError("the command must be a list of words")
    path = _plain_path(_program_of([os.fsdecode(word) for word in argv]) or "")
    name = _PACKAGE_VERSION.sub("", path)
    for agent, launch in LAUNCH.items():
        if _base_name(name) in launch.commands or name in launch.packages:
            return agent
    for agent, launch in LAUNCH.items():
        if any(_is_installed_in(path, folder) for folder in launch.folders):
            return agent
    return "unknown"
