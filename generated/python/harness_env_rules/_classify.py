import sys
from functools import cache
from typing import NamedTuple, Optional, Union

from ._rule import Rule, key_of
from ._table import FAMILIES, NAMES, PASSING


class Classified(NamedTuple):
    class_: str
    # The harness or app that the name belongs to.
    harness: Optional[str]
    # A plain setting has none.
    reason: Optional[str]


@cache
def _entries(windows: bool) -> dict[str, Rule]:
    rules = {**NAMES, **{name: rule for rule, names in PASSING for name in names}}
    # Of names that differ only in case, the first counts.
    return {key_of(name, windows): rules[name] for name in sorted(rules, reverse=True)}


def classify_on(name: Union[str, bytes], windows: bool) -> Optional[Classified]:
    key = key_of(name, windows)
    families = (rule for prefix, rule in FAMILIES.items() if key.startswith(key_of(prefix, windows)))
    rule = _entries(windows).get(key) or next(families, None)
    if rule is None or rule.kind == "not-a-variable":
        return None
    return Classified(rule.kind, rule.harness or None, rule.reason or None)


def classify(name: Union[str, bytes]) -> Optional[Classified]:
    """What a name is on the running platform, by its own entry or its family's."""
    return classify_on(name, sys.platform == "win32")
