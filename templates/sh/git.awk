# Takes the runs that a harness added out of the GIT_CONFIG_COUNT block. Git fails on a gap below the count, so the
# settings of the user move down. SLOT has the former number of each setting that is kept.
function editGitBlock(   name, count, at, rule) {
  for (name in GIVEN) if (name ~ /^GIT_CONFIG_(COUNT$|KEY_|VALUE_)/) return
  if (!("GIT_CONFIG_COUNT" in ENV) || ENV["GIT_CONFIG_COUNT"] !~ /^[0-9][0-9]?[0-9]?$/) return
  gitKept = count = ENV["GIT_CONFIG_COUNT"] + 0
  for (at = 0; at < count; at++) {
    if (!(gitKey(at) in ENV)) return
    SLOT[at] = at
  }
  if (!(rule = takeGitRun(1))) return
  while (takeGitRun(0)) continue
  for (at = 0; at < gitKept; at++) if (!(gitValue(at) in ENV)) return

  if (gitKept) moveGitName("GIT_CONFIG_COUNT", gitKept)
  else GIT_GONE["GIT_CONFIG_COUNT"] = rule
  for (at = 0; at < count; at++) {
    if (at >= gitKept) GIT_GONE[gitKey(at)] = GIT_GONE[gitValue(at)] = rule
    else {
      moveGitName(gitKey(at), "\"$" gitKey(SLOT[at]) "\"")
      moveGitName(gitValue(at), "\"${" gitValue(SLOT[at]) "-}\"")
    }
  }
}

function gitKey(at) { return "GIT_CONFIG_KEY_" at }
function gitValue(at) { return "GIT_CONFIG_VALUE_" at }

# Windows loses an empty value, so a missing one is empty.
function gitText(at) { return ENV[gitKey(at)] "=" (gitValue(at) in ENV ? ENV[gitValue(at)] : "") }

# The shell moves a value itself, since an argument of env would show it to ps. Slots only move down, in order.
function moveGitName(name, word) {
  GIT_MOVED[name] = 1
  MOVE[++moveCount] = name "=" word "; "
}

# Whoever gives the marker of a run wants that session.
function isWanted(rule,   at, name) {
  for (at = 1; at <= SIZE["drops" rule]; at++) {
    for (name in GIVEN) if (has("ifPresent" ITEM["drops" rule, at], name)) return 1
  }
  return 0
}

# The user could have a single setting too, so it counts only as the one run, where a harness appends it.
function takeGitRun(isFirst,   each, rule, size, start, at) {
  for (each = 1; each <= SIZE["gitRuns"]; each++) {
    rule = ITEM["gitRuns", each]
    if (!drops(rule, "GIT_CONFIG_COUNT") || isWanted(rule)) continue
    size = SIZE["run" rule]
    for (start = 0; start + size <= gitKept; start++) {
      if (size == 1 && (!isFirst || start + 1 < gitKept)) continue
      for (at = 0; at < size && gitText(SLOT[start + at]) == ITEM["run" rule, at + 1]; at++) continue
      if (at < size) continue
      gitKept -= size
      for (at = start; at < gitKept; at++) SLOT[at] = SLOT[at + size]
      return rule
    }
  }
  return 0
}
