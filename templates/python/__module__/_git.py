import re
from collections.abc import Mapping, Sequence
from typing import Optional

from ._rule import GitRun, Rule

COUNT = "GIT_CONFIG_COUNT"
BLOCK = re.compile(r"GIT_CONFIG_(COUNT\Z|KEY_|VALUE_)")


def _take_run(settings: list[tuple[str, str]], runs: Sequence[GitRun]) -> Optional[Rule]:
    texts = [f"{key}={value}" for key, value in settings]
    for entries, rule in runs:
        for start in range(len(texts))[0 if len(entries) > 1 else -1 :]:
            if texts[start : start + len(entries)] == entries:
                del settings[start : start + len(entries)]
                return rule
    return None


def edit_block(runs: Sequence[GitRun], env: Mapping[str, str]) -> tuple[dict[str, Optional[str]], Optional[Rule]]:
    """The new value of each name of the block, or None where it goes, and the rule that explains what goes.

    Git fails on a gap below the count, so the user's own settings move down.
    """
    if not re.fullmatch("[0-9]{1,3}", env.get(COUNT, "")):
        return {}, None
    slots = [(f"GIT_CONFIG_KEY_{at}", f"GIT_CONFIG_VALUE_{at}") for at in range(int(env[COUNT]))]
    if any(key not in env for key, _ in slots):
        return {}, None
    # Windows loses an empty value, so a missing one is empty.
    kept = [(env[key], env.get(value, "")) for key, value in slots]
    rule = _take_run(kept, runs)
    # A single setting could be the user's, so it counts only as the one run, where a harness appends it.
    while _take_run(kept, [run for run in runs if len(run.entries) > 1]):
        pass
    if rule is None or any(value not in env for _, value in slots[: len(kept)]):
        return {}, None
    values: dict[str, Optional[str]] = {name: None for slot in slots for name in slot}
    for slot, setting in zip(slots, kept):
        values.update(zip(slot, setting))
    return {**values, COUNT: str(len(kept)) if kept else None}, rule
