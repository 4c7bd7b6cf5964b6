import re
from collections.abc import Callable, Iterable
from typing import Union

from ._rule import key_of

Items = Iterable[Union[str, bytes]]

# A comma or a space is a list that was not split.
_ITEM = re.compile(r"[^*=, ]+|[^*=, ]*\*")


def matcher_of(what: str, items: Items, windows: bool) -> Callable[[str], bool]:
    """Whether a key is among the names of `keep` or `drop`, or starts with one of its prefixes."""
    if isinstance(items, (str, bytes)):
        raise TypeError(f"{what} must be a list of names")
    keys = [key_of(item, windows) for item in items]
    for key in keys:
        if not _ITEM.fullmatch(key):
            # A misplaced assignment holds a value.
            shown = re.sub("(?s)=.*", "=...", key)
            raise ValueError(f'{what} takes names, or prefixes that end in "*", and not {shown!r}')
    # A long list has few lengths of prefixes, so the time for a key doesn't grow with the list.
    listed, lengths = frozenset(keys), {len(key) - 1 for key in keys if key.endswith("*")}
    return lambda key: key in listed or any(key[:length] + "*" in listed for length in lengths)
