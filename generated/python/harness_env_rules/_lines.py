"""The words of a line for a shell or for cmd."""

import re
from typing import Optional

from ._rule import ASCII_LOWER

# Stands for text that is known only when the command runs. It may be an option, so it looks like an unknown one.
EXPANDED = "-\x01"
# Stands for any number of such words. An option can take the first for its value, but no wrapper gets past both.
_ANY_WORDS = [EXPANDED, EXPANDED]
_MAX_PIECES = 10_000

# A piece is an escape, a plain parameter, a run of text, or else one character.
_ESCAPE_OR_PARAMETER = r"\\.|\$(\w+|[@*]|\{(\w+|[@*])\})"
_BARE_PIECE = re.compile(_ESCAPE_OR_PARAMETER + r"""|'[^']*'|[<>]&?|[^ \t\n\r;&|()<>'"\\$`*?[{]+|.""", re.A | re.S)
_QUOTED_PIECE = re.compile(_ESCAPE_OR_PARAMETER + r'|[^"\\$`]+|.', re.A | re.S)
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=", re.A)

# How cross-spawn and Rust write a "%" that must not be expanded.
_LITERAL_PERCENT = "%%cd:~,%"
# An executable below a folder with a space in its name, alone in the line's only quotes. cmd keeps those quotes.
_QUOTED_PATH = re.compile(r'(?="[a-z]:\\[^:/"&|<>^]*"[^"]*\Z)"[^."]* [^ \\"]*\\[^ "]*\.(exe|cmd)"', re.A | re.I)
_CALL = re.compile(r"\A *(call +)?", re.A | re.I)
# cmd also ends a command's name at these characters.
_PROGRAM = re.compile(r'((?:"[^"]*"|\^.|[^ \t"^,;=(]+)*)(.*)', re.S)
_QUOTED_OR_ESCAPED = re.compile(r'("[^"]*"?)|\^(.?)', re.S)
_ARGUMENT = re.compile(r'(?:"[^"]*"|[^ \t"]+)+')


def shell_words(text: str) -> list[str]:
    """The words of a shell's line, without leading assignments. None unless the line is one simple command."""
    if EXPANDED in text:
        return []
    line = text.lstrip(" \t\n") + " "
    words: list[str] = []
    word: Optional[str] = None
    quoted = assigns = ended = False
    at = 0

    for _ in range(_MAX_PIECES):
        match = (_QUOTED_PIECE if quoted else _BARE_PIECE).match(line, at)
        if not match:
            break
        piece, at = match[0], match.end()
        first = piece[0]
        # Within quotes, no character has the meaning that it has outside.
        bare = "a" if quoted else first

        if (ended and bare not in " \t\n") or piece in ("$", "`") or bare in "&|()\r" or piece == bare == "'":
            return []
        # A comment can hide a quote from us, and with it a second command.
        if bare == "#" and word is None:
            return []
        if piece == "\\\n":
            continue

        if bare in " \t\n;<>":
            if word is not None and not assigns:
                words.append(word)
            if bare in "<>":
                words += _ANY_WORDS
            ended = ended or bare in "\n;"
            word = None
            continue
        if word is None:
            word, assigns = "", not words and bool(_ASSIGNMENT.match(piece))
        if not assigns and (bare in "$*?[{" or (first == "$" and "@" in piece)):
            words += _ANY_WORDS

        if first == '"':
            quoted = not quoted
        elif first == "$":
            word += EXPANDED
        elif bare == "'":
            word += piece[1:-1]
        else:
            word += piece[1:] if bare == "\\" or piece in ('\\"', "\\\\", "\\$", "\\`") else piece
    # The final blank has ended the last word, unless a quote or a backslash took it.
    return words if at == len(line) and word is None else []


def _unescaped(text: Optional[str]) -> Optional[str]:
    """The text without the carets that escape, or None if it has an operator."""
    if text is None or re.search("[&|<>]", _QUOTED_OR_ESCAPED.sub("", text)):
        return None
    return _QUOTED_OR_ESCAPED.sub(r"\1\2", text)


def _cmd_line(words: list[str]) -> str:
    """The line that cmd runs: the words as a launcher joins them, without the outer quotes."""
    line = " ".join(f'"{word}"' if re.search(r"[ \t]|\A\Z", word) and '"' not in word else word for word in words)
    return "".join(line[1:].rsplit('"', 1)) if line.startswith('"') and not _QUOTED_PATH.match(line) else line


def cmd_words(words: list[str]) -> list[str]:
    """The words of what follows "cmd /c". None unless that is one command, with no variable."""
    # Launchers quote in different ways, so among several words there is no telling what is inside quotes.
    if len(words) > 1 and any("&" in word or "|" in word for word in words):
        return []
    line = _CALL.sub("", _cmd_line(words).replace(_LITERAL_PERCENT, "_"))
    if re.search(r"[%\r\n]", line) or EXPANDED in line or sum(map(line.count, ' \t"^')) >= _MAX_PIECES:
        return []

    name, rest = _PROGRAM.findall(line)[0]
    # In "tool/x", the "/x" is a switch.
    if re.match(r"[^ \t]", rest) or re.match(r'[^:"]*/', name):
        return []
    # A batch file, such as npm's shims, has cmd read its arguments a second time.
    program, arguments = _unescaped(name), _unescaped(_unescaped(rest))
    if program is None or arguments is None or arguments.count('"') % 2:
        return []
    result = [program.translate(ASCII_LOWER).replace('"', "")]
    for word in _ARGUMENT.findall(arguments):
        # Programs differ on quotes within quotes.
        result += _ANY_WORDS if '\\"' in word or '""' in word else [word.replace('"', "")]
    return result
