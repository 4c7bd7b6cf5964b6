# The table is a run of calls. Each adds to the last rule begun, or to its last drop.
# Names come as words, each after the prefix if there is one. Agents after a "!" are the ones that are left out.
function beginRule(class) { CLASS[++lastRule] = class }
function exact(words, prefix,   n, word) { for (n = split(words, word, " "); n; n--) EXACT[prefix word[n]] = lastRule }
function family(prefix) { FAMILY[prefix] = lastRule }
function credentials(pattern) { credentialPattern = pattern; credentialRule = lastRule }
function passwords(pattern) { sparedPattern = pattern; passwordRule = lastRule }
function sparedFor(agents) { lastAgents = agents }
function spare(words, prefix,   n, word) { for (n = split(words, word, " "); n; n--) SPARED[prefix word[n]] = lastAgents }
function lead(name) { LEAD[lastRule] = name; add("sets", lastRule) }
function members(words, prefix) { addWords("members" lastRule, words, prefix) }
function gitEntry(text) { if (!has("gitRuns", lastRule)) add("gitRuns", lastRule); add("run" lastRule, text) }
function beginDrop(agents, policy) { AGENTS[++lastDrop] = agents; POLICY[lastDrop] = policy; add("drops" lastRule, lastDrop) }
function ifPresent(words, prefix) { addWords("ifPresent" lastDrop, words, prefix) }
function unlessSet(words, prefix) { addWords("unlessSet" lastDrop, words, prefix) }
function ifValue(text) { add("values" lastDrop, text) }

function coversAgent(agents) {
  return (index(" " agents " ", " " agent " ") > 0) != (substr(agents, 1, 1) == "!")
}

# To keep a name is to give it the value that it has. env can not remove a variable without a name.
function applyOverrides(   name) {
  for (name in ENV) {
    if (isAmong("--keep", name)) GIVEN[name] = 1
    else if (!(name in GIVEN) && name != "" && isAmong("--drop", name)) UNWANTED[name] = 1
  }
}

function isAmong(option, name,   at, prefix) {
  for (at = 1; at <= SIZE[option "*"]; at++) {
    prefix = ITEM[option "*", at] ""
    if (substr(name, 1, length(prefix)) == prefix) return 1
  }
  return has(option, name)
}

# Conditions do not see what goes with a lead, so that a second pass finds the same.
function takeSets(   at, rule, each, name, leaving) {
  for (at = SIZE["sets"]; at >= 1; at--) {
    rule = ITEM["sets", at]
    if (!(LEAD[rule] in ENV) || LEAD[rule] in GIVEN || !drops(rule, LEAD[rule])) continue
    for (each = 1; each <= SIZE["members" rule]; each++) leaving[ITEM["members" rule, each]] = rule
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
  return drops(credentialRule, name) && toupper(name) ~ credentialPattern ? credentialRule : 0
}

function exposesPassword(name) {
  return tolower(ENV[name]) ~ "://[^/?#\" \t\r\n:]*:[^/?#\" \t\r\n]+@|[?&;]password=[^&;]" &&
    toupper(name) !~ sparedPattern && !coversAgent(SPARED[toupper(name)])
}

function drops(rule, name,   at) {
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
