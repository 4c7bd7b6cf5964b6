import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import AnyStr, NamedTuple, Optional, Union, get_args

from ._rule import ASCII_UPPER, Drop, Rule
from ._table import CREDENTIAL, CREDENTIAL_SHAPE, FAMILIES, NAMES, PLATFORMS, Agent, Policy

# Of names that differ only in case, the first counts.
_WINDOWS_NAMES = {name.translate(ASCII_UPPER): rule for name, rule in reversed(NAMES.items())}
_CREDENTIAL = re.compile("|".join(shape.replace("*", ".*") for shape in CREDENTIAL_SHAPE), re.DOTALL)
# How os.environ spells a byte that isn't UTF-8.
_STRAY_BYTE = re.compile("[\ud800-\udfff]")


class Dropped(NamedTuple):
    name: str
    class_: str
    reason: str


def _text(word: Union[str, bytes]) -> str:
    return word.decode("utf-8", "surrogateescape") if isinstance(word, bytes) else word


def _require_known(what: str, given: str, known: Sequence[str]) -> None:
    if given not in known:
        raise ValueError(f"unknown {what} {given!r}; known: {', '.join(known)}")


def _judge(
    env: Mapping[AnyStr, AnyStr],
    agent: Agent,
    policies: Iterable[Policy],
    given: Mapping[AnyStr, AnyStr],
    platform: Optional[str],
) -> Iterator[tuple[AnyStr, AnyStr, Optional[Rule]]]:
    """Each variable of the input overlaid with `given`, and the rule that drops it, if one does."""
    if isinstance(policies, str):
        raise TypeError("policies must be a list of names")
    chosen = list(policies)
    _require_known("agent", agent, get_args(Agent))
    for policy in chosen:
        _require_known("policy", policy, get_args(Policy))
    if platform not in (None, sys.platform):
        _require_known("platform", str(platform), PLATFORMS)
    windows = (platform or sys.platform) == "win32"
    names = _WINDOWS_NAMES if windows else NAMES

    def key_of(name: Union[str, bytes]) -> str:
        return _text(name).translate(ASCII_UPPER) if windows else _text(name)

    settings = {key_of(name): (name, value, None) for name, value in given.items()}
    overlaid = {key_of(name): value for name, value in [*env.items(), *given.items()]}
    families = [(key_of(prefix), rule) for prefix, rule in FAMILIES.items()]

    def rules_of(key: str) -> list[Rule]:
        if key in names:
            return [names[key]]
        if _STRAY_BYTE.search(key):
            return []
        rules: list[Rule] = [rule for prefix, rule in families if key.startswith(prefix)][:1]
        return [*rules, CREDENTIAL] if _CREDENTIAL.fullmatch(key.translate(ASCII_UPPER)) else rules

    def applies(drop: Drop, value: AnyStr) -> bool:
        return (
            agent in drop.agents
            and (drop.policy is None or drop.policy in chosen)
            and (not drop.values or _text(value) in drop.values)
            and (not drop.if_present or any(key_of(name) in overlaid for name in drop.if_present))
            and not any(overlaid.get(key_of(name)) for name in drop.unless_set)
        )

    for name, value in env.items():
        key = key_of(name)
        dropping = (rule for rule in rules_of(key) if any(applies(drop, value) for drop in rule.drops))
        yield settings.get(key) or (name, value, next(dropping, None))
    yield from settings.values()


def sanitize_env(
    env: Mapping[AnyStr, AnyStr],
    *,
    agent: Agent = "daemon",
    policies: Iterable[Policy] = (),
    set: Optional[Mapping[AnyStr, AnyStr]] = None,
    platform: Optional[str] = None,
) -> dict[AnyStr, AnyStr]:
    """A new environment without what the agent must not inherit, in the input's order, and with all of `set`.

    `platform` is a value of `sys.platform`, by default the running one. On `win32` names compare without case.
    """
    return {name: value for name, value, rule in _judge(env, agent, policies, set or {}, platform) if rule is None}


def explain_env(
    env: Mapping[AnyStr, AnyStr],
    *,
    agent: Agent = "daemon",
    policies: Iterable[Policy] = (),
    set: Optional[Mapping[AnyStr, AnyStr]] = None,
    platform: Optional[str] = None,
) -> list[Dropped]:
    """What `sanitize_env` would drop, and why. It holds no value."""
    judged = _judge(env, agent, policies, set or {}, platform)
    return [Dropped(_text(name), rule.kind, rule.reason) for name, _, rule in judged if rule is not None]
