import os
from collections.abc import Iterable, Mapping
from typing import AnyStr, NamedTuple, Optional

from ._judge import judge
from ._overrides import Items
from ._rule import text_of
from ._table import Agent, Policy


class Dropped(NamedTuple):
    name: str
    class_: str
    reason: str


def sanitize_env(
    env: Mapping[AnyStr, AnyStr],
    *,
    agent: Agent = "daemon",
    policies: Iterable[Policy] = (),
    keep: Items = (),
    drop: Items = (),
    set: Optional[Mapping[AnyStr, AnyStr]] = None,
    platform: Optional[str] = None,
) -> dict[AnyStr, AnyStr]:
    """A new environment without what the agent must not inherit, in the input's order, and with all of `set`.

    An item of `keep` or `drop` is a name, or a prefix that ends in `*`. `keep` beats `drop` and the rules.
    `platform` is a value of `sys.platform`, by default the running one. On `win32` names compare without case.
    """
    judged = judge(env, agent, policies, keep, drop, set or {}, platform)
    return {name: value for name, value, rule in judged if rule is None}


def explain_env(
    env: Mapping[AnyStr, AnyStr],
    *,
    agent: Agent = "daemon",
    policies: Iterable[Policy] = (),
    keep: Items = (),
    drop: Items = (),
    set: Optional[Mapping[AnyStr, AnyStr]] = None,
    platform: Optional[str] = None,
) -> list[Dropped]:
    """What `sanitize_env` would drop, and why. It holds no value."""
    judged = judge(env, agent, policies, keep, drop, set or {}, platform)
    return [Dropped(text_of(name), rule.kind, rule.reason) for name, _, rule in judged if rule is not None]


def unset_args(
    env: Mapping[AnyStr, AnyStr],
    *,
    agent: Agent = "daemon",
    policies: Iterable[Policy] = (),
    keep: Items = (),
    drop: Items = (),
    set: Optional[Mapping[AnyStr, AnyStr]] = None,
    platform: Optional[str] = None,
) -> list[str]:
    """`["-u", NAME, ...]` for `env`. It holds no value, so those of `set` are left to the caller."""
    judged = judge(env, agent, policies, keep, drop, set or {}, platform, names_only=True)
    names = [os.fsdecode(name) for name, _, rule in judged if rule is not None]
    # `env` fails on a name that is empty or holds "=".
    return [word for name in names if name and "=" not in name for word in ("-u", name)]


def scrub_process_env(
    *,
    agent: Agent = "daemon",
    policies: Iterable[Policy] = (),
    keep: Items = (),
    drop: Items = (),
    set: Optional[Mapping[str, str]] = None,
    platform: Optional[str] = None,
) -> list[Dropped]:
    """Sanitizes `os.environ` in place, and returns what `explain_env` would have."""
    judged = list(judge(dict(os.environ), agent, policies, keep, drop, set or {}, platform))
    clean = {name: value for name, value, rule in judged if rule is None}
    for name in os.environ.keys() - clean.keys():
        del os.environ[name]
    os.environ.update({name: value for name, value in clean.items() if os.environ.get(name) != value})
    return [Dropped(name, rule.kind, rule.reason) for name, _, rule in judged if rule is not None]
