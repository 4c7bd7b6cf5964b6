import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import AnyStr, NamedTuple, Optional, Union, get_args

from . import _git
from ._rule import ASCII_UPPER, Drop, Rule
from ._table import (
    COUNTS_AS_UNSET,
    CREDENTIAL,
    CREDENTIAL_SHAPE,
    FAMILIES,
    GIT_RUNS,
    NAMES,
    PASSWORD_SPARED,
    PASSWORD_SPARED_SHAPE,
    PASSWORD_URL,
    PLATFORMS,
    SETS,
    Agent,
    Policy,
)


def _pattern(shapes: list[str]) -> "re.Pattern[str]":
    return re.compile("|".join(shape.replace("*", ".*") for shape in shapes), re.DOTALL)


# Of names that differ only in case, the first counts.
_WINDOWS_NAMES = {name.translate(ASCII_UPPER): rule for name, rule in reversed(NAMES.items())}
_CREDENTIAL = _pattern(CREDENTIAL_SHAPE)
_SPARED = _pattern(PASSWORD_SPARED_SHAPE)
_PASSWORD = re.compile(r'://[^/?#" \t\r\n:]*:[^/?#" \t\r\n]+@|[?&;]password=[^&;]', re.ASCII | re.IGNORECASE)
# How os.environ spells a byte that isn't UTF-8.
_STRAY_BYTE = re.compile("[\ud800-\udfff]")


class Dropped(NamedTuple):
    name: str
    class_: str
    reason: str


def _text(word: Union[str, bytes]) -> str:
    return word.decode("utf-8", "surrogateescape") if isinstance(word, bytes) else word


def _exposes_password(agent: Agent, name: str, value: str) -> bool:
    if not _PASSWORD.search(value):
        return False
    upper = name.translate(ASCII_UPPER)
    return not _SPARED.fullmatch(upper) and not any(agent in who and upper in names for who, names in PASSWORD_SPARED)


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
    overlaid = {key_of(name): _text(value) for name, value in [*env.items(), *given.items()]}
    families = [(key_of(prefix), rule) for prefix, rule in FAMILIES.items()]

    def rules_of(key: str) -> list[Rule]:
        if key in names:
            return [names[key]]
        rules: list[Rule] = [rule for prefix, rule in families if key.startswith(prefix)][:1]
        return [*rules, CREDENTIAL] if _CREDENTIAL.fullmatch(key.translate(ASCII_UPPER)) else rules

    def is_set(name: str) -> bool:
        return overlaid.get(key_of(name), "") not in ["", *COUNTS_AS_UNSET.get(name, [])]

    def applies(drop: Drop, value: str) -> bool:
        return (
            agent in drop.agents
            and (drop.policy is None or drop.policy in chosen)
            and (not drop.values or value in drop.values)
            and (not drop.if_present or any(key_of(name) in overlaid for name in drop.if_present))
            and not any(is_set(name) for name in drop.unless_set)
        )

    def drops(rule: Rule, value: str) -> bool:
        return any(applies(drop, value) for drop in rule.drops)

    def goes(lead: str, rule: Rule) -> bool:
        return lead in overlaid and lead not in settings and drops(rule, overlaid[lead])

    leaving = [one for one in SETS if goes(key_of(one.lead), one.rule)]
    taken = {key_of(name): one.rule for one in reversed(leaving) for name in one.names}
    # Conditions don't see what goes with a lead, so that a second pass finds the same.
    for key in taken.keys() - settings.keys():
        overlaid.pop(key, None)

    def is_wanted(rule: Rule) -> bool:
        return any(key_of(marker) in settings for drop in rule.drops for marker in drop.if_present)

    # Whoever gives a part of git's block has numbered it, and whoever gives a run's marker wants that session.
    runs = [] if any(map(_git.BLOCK.match, settings)) else GIT_RUNS
    runs = [run for run in runs if goes(_git.COUNT, run.rule) and not is_wanted(run.rule)]
    git_values, git_rule = _git.edit_block(runs, overlaid)

    def dropping_rule(key: str, value: str) -> Optional[Rule]:
        if _STRAY_BYTE.search(key):
            return None
        rule = next((rule for rule in rules_of(key) if drops(rule, value)), taken.get(key))
        if rule is None and drops(PASSWORD_URL, value) and _exposes_password(agent, key, value):
            return PASSWORD_URL
        return rule

    for name, value in env.items():
        key = key_of(name)
        moved = git_values.get(key)
        if key in settings:
            yield settings[key]
        elif moved is not None:
            yield name, moved.encode("utf-8", "surrogateescape") if isinstance(value, bytes) else moved, None
        else:
            yield name, value, git_rule if key in git_values else dropping_rule(key, _text(value))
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
