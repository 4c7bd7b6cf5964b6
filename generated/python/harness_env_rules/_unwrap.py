import re
from itertools import dropwhile
from typing import NamedTuple, Optional

from ._launches import Wrapper
from ._lines import EXPANDED, cmd_words, shell_words
from ._rule import ASCII_LOWER

_DURATION = re.compile(r"[0-9.]+[smhd]?")


class Command(NamedTuple):
    """A command line, how its first word is taken, and the packages that it may come from."""

    words: list[str]
    kind: str
    packages: list[str]


def _split_option(wrapper: Wrapper, word: str) -> tuple[str, Optional[str], Optional[str]]:
    """One word of options: the flags that it sets, then perhaps an option's name and the value that is joined to it."""
    if not wrapper.getopt or not re.match("-[^-]", word) or EXPANDED in word:
        name, equals, value = word.partition("=")
        return "", name, value if equals else None
    at = 1
    while at < len(word) and f"-{word[at]}" in wrapper.flags:
        at += 1
    return word[1:at], f"-{word[at]}" if at < len(word) else None, word[at + 1 :] or None


def _words_run(wrapper: Wrapper, words: list[str], has_dash_c: bool) -> list[str]:
    """The words that a wrapper runs, out of those that are no options."""
    first = words[0] if words else ""
    if wrapper.skips == "duration":
        return words[1:] if _DURATION.fullmatch(first) else []
    if wrapper.skips == "assignments":
        return list(dropwhile(lambda word: "=" in word and not word.startswith("-"), words))
    if wrapper.runs == "sh":
        return shell_words(first) if has_dash_c else []
    if wrapper.runs == "fish":
        # fish reads a backslash in its own way, and runs every further -c too.
        return shell_words(first) if len(words) == 1 and "\\" not in first else []
    return cmd_words(words) if wrapper.runs == "cmd" else words


def unwrap(wrapper: Wrapper, name: str, command: Command) -> Optional[Command]:
    """What a wrapper runs, when called by this name. None if the words leave any doubt."""
    words = iter(command.words[1:])
    packages = list(command.packages)
    operands: list[str] = []
    start, has_dash_c = name, False

    for word in words:
        # cmd's switches are the same in capitals.
        key = word.translate(ASCII_LOWER) if word.startswith("/") else word
        if f"{start} {key}" in wrapper.starts:
            start += f" {key}"
        elif key in wrapper.flags:
            if key == "--":
                break
            has_dash_c = has_dash_c or key == "-c"
        elif not word.startswith("-"):
            if wrapper.skips != "tools":
                operands.append(word)
            elif ":" in word:
                # Such a tool is from outside mise's own list, and may bring a command of any name.
                packages.append(word.removeprefix("npm:"))
            if not wrapper.permutes or start not in wrapper.starts:
                break
        elif word.partition("=")[0] not in wrapper.optional:
            letters, option, joined = _split_option(wrapper, word)
            has_dash_c = has_dash_c or "c" in letters
            if option is None:
                continue
            value = next(words, None) if joined is None else joined
            if value is None or (not wrapper.getopt and value.startswith("-")):
                return None
            if option in wrapper.package_options:
                packages.append(value)
            elif option not in wrapper.valued:
                return None
    inner = _words_run(wrapper, [*operands, *words], has_dash_c) if start in wrapper.starts else []
    return Command(inner, wrapper.runs, packages) if inner else None
