from RULES import RULES_VERSION, Agent, Dropped, Policy, detect_agent, explain_env, sanitize_env

agent: Agent = detect_agent(["npx", "@openai/codex"])
policies: list[Policy] = ["strict"]
env = {"CLAUDECODE": "1", "CODEX_HOME": "/c", "GH_TOKEN": "t", "TZ": "UTC"}
options = {"agent": agent, "policies": policies, "set": {"ADDED": "1"}, "platform": "linux"}
dropped: list[Dropped] = explain_env(env, **options)
assert all(reason for name, class_, reason in dropped)
print(RULES_VERSION, agent, *sanitize_env(env, **options), *(f"{one.name}:{one.class_}" for one in dropped))
