"""Answers the questions of ../protocol.ts with the installed package."""

import os
import sys

from RULES import RELEASES, classify, detect_agent, explain_env, sanitize_env, scrub_process_env, unset_args


def items(field):
    return [[bytes.fromhex(word[1:]) for word in item.split(":")] for item in field.split()]


def field(rows):
    return " ".join(":".join("x" + os.fsencode(word).hex() for word in row) for row in rows)


def answer(kind, *fields):
    if kind == "detect":
        return detect_agent([word for (word,) in items(fields[0])])
    if kind == "classify":
        known = classify(os.fsdecode(items(fields[0])[0][0]))
        return "classify\t" + field([[word or "" for word in known]] if known else [])
    if kind == "releases":
        return "releases\t" + field(RELEASES.items())
    agent, policies, platform, env, given, *lists = fields
    options = {"policies": policies.split(), "platform": platform, **({"agent": agent} if agent else {})}
    options.update(zip(["keep", "drop"], ([os.fsdecode(word) for (word,) in items(one)] for one in lists)))
    raw_env, raw_set = dict(items(env)), dict(items(given))
    text_env, text_set = ({os.fsdecode(k): os.fsdecode(v) for k, v in raw.items()} for raw in (raw_env, raw_set))
    if kind == "scrub":
        os.environ.clear()
        os.environ.update(text_env)
        dropped = scrub_process_env(set=text_set, **options)
        return field(os.environ.items()) + "\t" + field(dropped)
    kept = field(sanitize_env(text_env, set=text_set, **options).items())
    assert kept == field(sanitize_env(raw_env, set=raw_set, **options).items()), "bytes and text differ"
    assert raw_env == dict(items(env)), "the input was changed"
    unset = [field([word] for word in unset_args(text_env, set=text_set, **options))] if lists else []
    return "\t".join([kept, field(explain_env(text_env, set=text_set, **options)), *unset])


for line in sys.stdin:
    print(answer(*line.rstrip("\n").split("\t")))
