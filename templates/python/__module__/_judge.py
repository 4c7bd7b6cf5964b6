import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import AnyStr, Optional, get_args

from . import _git
from ._classify import classify_on
from ._overrides import Items, matcher_of
from ._rule import ASCII_UPPER, Drop, Rule, key_of, text_of
from ._table import (
    COUNTS_AS_UNSET,
    CREDENTIAL,
    CREDENTIAL_SHAPE,
    DROP_REASON,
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


def _exposes_password(agent: Agent, name: str, value: str) -> bool:
    if not _PASSWORD.search(value):
        return False
    upper = name.translate(ASCII_UPPER)
    return not _SPARED.fullmatch(upper) and not any(agent in who and upper in names for who, names in PASSWORD_SPARED)


def _require_known(what: str, given: str, known: Sequence[str]) -> None:
    if given not in known:
        raise ValueError(f"unknown {what} {given!r}; known: {', '.join(known)}")


def judge(
    env: Mapping[AnyStr, AnyStr],
    agent: Agent,
    policies: Iterable[Policy],
    keep: Items,
    drop: Items,
    given: Mapping[AnyStr, AnyStr],
    platform: Optional[str],
    names_only: bool = False,
) -> Iterator[tuple[AnyStr, AnyStr, Optional[Rule]]]:
    """Each variable of the input overlaid with `given`, and the rule that drops it, if one does.

    With `names_only`, no value can change, so git's block goes or stays whole.
    """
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

    settings = {key_of(name, windows): (name, value, None) for name, value in given.items()}
    overlaid = {key_of(name, windows): text_of(value) for name, value in [*env.items(), *given.items()]}
    is_kept, is_dropped = matcher_of("keep", keep, windows), matcher_of("drop", drop, windows)
    wanted = {key for key in overlaid if key in settings or is_kept(key)}
    unwanted = {key for key in overlaid.keys() - wanted if is_dropped(key)}
    families = [(key_of(prefix, windows), rule) for prefix, rule in FAMILIES.items()]

    def rules_of(key: str) -> list[Rule]:
        if key in names:
            return [names[key]]
        rules: list[Rule] = [rule for prefix, rule in families if key.startswith(prefix)][:1]
        return [*rules, CREDENTIAL] if _CREDENTIAL.fullmatch(key.translate(ASCII_UPPER)) else rules

    def is_set(name: str) -> bool:
        key = key_of(name, windows)
        # A switch that the child won't get can't excuse a name.
        return key not in unwanted and overlaid.get(key, "") not in ["", *COUNTS_AS_UNSET.get(name, [])]

    def applies(ground: Drop, value: str) -> bool:
        return (
            agent in ground.agents
            and (ground.policy is None or ground.policy in chosen)
            and (not ground.values or value in ground.values)
            and (not ground.if_present or any(key_of(name, windows) in overlaid for name in ground.if_present))
            and not any(is_set(name) for name in ground.unless_set)
        )

    def drops(rule: Rule, value: str) -> bool:
        return any(applies(ground, value) for ground in rule.drops)

    def goes(lead: str, rule: Rule) -> bool:
        return lead in overlaid and lead not in wanted and drops(rule, overlaid[lead])

    leaving = [one for one in SETS if goes(key_of(one.lead, windows), one.rule)]
    taken = {key_of(name, windows): one.rule for one in reversed(leaving) for name in one.names}
    # Conditions don't see what goes with a lead, so that a second pass finds the same.
    for key in taken.keys() - wanted:
        overlaid.pop(key, None)

    def is_wanted(rule: Rule) -> bool:
        return any(key_of(marker, windows) in wanted for ground in rule.drops for marker in ground.if_present)

    # Whoever gives or keeps a part of git's block relies on its numbers.
    # Whoever wants a run's marker wants that session.
    runs = [] if any(map(_git.BLOCK.match, wanted)) else GIT_RUNS
    runs = [run for run in runs if goes(_git.COUNT, run.rule) and not is_wanted(run.rule)]
    git_values, git_rule = _git.edit_block(runs, overlaid)
    if names_only and git_values.get(_git.COUNT) is not None:
        git_values = {}

    def dropping_rule(key: str, value: str) -> Optional[Rule]:
        if _STRAY_BYTE.search(key):
            return None
        rule = next((rule for rule in rules_of(key) if drops(rule, value)), taken.get(key))
        if rule is None and drops(PASSWORD_URL, value) and _exposes_password(agent, key, value):
            return PASSWORD_URL
        return rule

    def callers_rule(key: str) -> Optional[Rule]:
        if key not in unwanted:
            return None
        known = classify_on(key, windows)
        return Rule(known.class_ if known else "config", "", DROP_REASON, [])

    for name, value in env.items():
        key = key_of(name, windows)
        moved = git_values.get(key)
        if key in settings:
            yield settings[key]
        elif key in wanted:
            yield name, value, None
        elif moved is not None:
            typed = moved.encode("utf-8", "surrogateescape") if isinstance(value, bytes) else moved
            yield name, typed, callers_rule(key)
        elif key in git_values:
            yield name, value, git_rule
        else:
            yield name, value, dropping_rule(key, text_of(value)) or callers_rule(key)
    yield from settings.values()
