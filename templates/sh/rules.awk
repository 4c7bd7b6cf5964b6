function coversAgent(agents) {
  return (index(" " agents " ", " " agent " ") > 0) != (substr(agents, 1, 1) == "!")
}

# To keep a name is to give it the value that it has. env can not remove a variable without a name.
function applyOverrides(   name) {
  if (!SIZE["--keep"] && !SIZE["--drop"]) return
  for (name in ENV) {
    if (isAmong("--keep", name)) GIVEN[name] = 1
    else if (!(name in GIVEN) && name != "" && isAmong("--drop", name)) UNWANTED[name] = 1
  }
}

# A long list has few lengths of prefixes, so the time for a name does not grow with the list.
function isAmong(option, name,   at) {
  for (at = 1; at <= SIZE["lengths" option]; at++)
    if (has(option, substr(name, 1, ITEM["lengths" option, at]) "*")) return 1
  return has(option, name)
}

# Conditions do not see what goes with a lead, so that a second pass finds the same.
function takeSets(   at, rule, each, name, members, leaving) {
  for (at = SIZE["sets"]; at >= 1; at--) {
    rule = ITEM["sets", at]
    if (!(LEAD[rule] in ENV) || LEAD[rule] in GIVEN || !drops(rule, LEAD[rule])) continue
    for (each = split(MEMBERS[rule], members, " "); each; each--) leaving[members[each]] = rule
  }
  for (name in leaving) if (!(name in GIVEN)) TAKEN[name] = leaving[name]
}

function droppingRule(name,   rule) {
  if (name in GIT_GONE) return GIT_GONE[name]
  if (name in GIT_MOVED) return 0
  if ((rule = ruleByName(name))) return rule
  if (name in TAKEN) return TAKEN[name]
  return drops(passwordRule, name) && exposesPassword(name) ? passwordRule : 0
}

function ruleByName(name,   prefix, longest) {
  if (name in EXACT) return drops(EXACT[name], name)
  for (prefix in FAMILY) if (index(name, prefix) == 1 && length(prefix) > length(longest)) longest = prefix
  if (longest != "" && drops(FAMILY[longest], name)) return FAMILY[longest]
  return drops(credentialRule, name) && hasShape("credential", name) ? credentialRule : 0
}

function exposesPassword(name) {
  # To compile the pattern takes longer than to look for these in every value.
  if (!index(ENV[name], "@") && !index(ENV[name], "=")) return 0
  if (tolower(ENV[name]) !~ "://[^/?#\" \t\r\n:]*:[^/?#\" \t\r\n]+@|[?&;]password=[^&;]") return 0
  if (!sparedLoaded++) loadSpared()
  return !hasShape("spared", name) && !coversAgent(SPARED[toupper(name)])
}

function drops(rule, name,   at) {
  if (!(rule in CLASS)) readRule(rule)
  for (at = 1; at <= SIZE["drops" rule]; at++) if (applies(ITEM["drops" rule, at], name)) return rule
  return 0
}

function applies(drop, name) {
  return coversAgent(AGENTS[drop]) && (POLICY[drop] == "" || POLICY[drop] in CHOSEN) &&
    (!SIZE["values" drop] || has("values" drop, ENV[name])) &&
    (!SIZE["ifPresent" drop] || anyHolds("ifPresent" drop, 0)) && !anyHolds("unlessSet" drop, 1)
}

# Whether one of the names is present, and if so asked, has a value that counts and that the command will get.
function anyHolds(list, mustBeSet,   at, name) {
  for (at = 1; at <= SIZE[list]; at++) {
    name = ITEM[list, at]
    if (!(name in ENV) || name in TAKEN) continue
    if (!mustBeSet || (ENV[name] != "" && !(name in UNWANTED) && !has("unset " name, ENV[name]))) return 1
  }
  return 0
}
