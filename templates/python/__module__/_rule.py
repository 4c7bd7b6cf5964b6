from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, Optional, Union

# str.upper() would also fold letters that Windows tells apart.
ASCII_UPPER = str.maketrans(ascii_lowercase, ascii_uppercase)
ASCII_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)


def text_of(word: Union[str, bytes]) -> str:
    return word.decode("utf-8", "surrogateescape") if isinstance(word, bytes) else word


def key_of(name: Union[str, bytes], windows: bool) -> str:
    """The spelling under which a name is compared."""
    return text_of(name).translate(ASCII_UPPER) if windows else text_of(name)


class Drop(NamedTuple):
    """One ground for dropping a name. It applies when all of its fields hold; an empty one always does."""

    agents: list[str]
    policy: Optional[str]
    if_present: list[str]
    unless_set: list[str]
    values: list[str]


class Rule(NamedTuple):
    kind: str
    harness: str
    reason: str
    drops: list[Drop]


class NameSet(NamedTuple):
    """Names that go with their lead: when the rule would drop the lead's value, it drops them."""

    lead: str
    names: list[str]
    rule: Rule


class GitRun(NamedTuple):
    """Settings, as key=value, that the rule takes out of git's GIT_CONFIG_COUNT block."""

    entries: list[str]
    rule: Rule
