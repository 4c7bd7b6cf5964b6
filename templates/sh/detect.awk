# The algorithm is in docs/detecting.md of harness-env.
function launches(harness, text) { add("harness", harness); addLists(harness, text) }
function wraps(text) { addLists(++lastWrapper, text) }

# From "field,word,word;field,word".
function addLists(owner, text,   lists, list, count, words, at) {
  for (list = split(text, lists, ";"); list; list--) {
    count = split(lists[list], words, ",")
    for (at = 2; at <= count; at++) {
      add(words[1] owner, words[at])
      sub(/ .*/, "", words[at])
      if (words[1] == "starts") add("names" owner, words[at])
    }
  }
}

# WORD holds the command, and SOURCE the packages that it may come from.
function detectAgent(start,   depth, outer, word, name, wrapper, isWrapper, at) {
  # Text that is known only when the command runs.
  EXPANDED = "-\001"
  MAX_PIECES = 10000
  if (!lastWrapper) loadLaunches()
  while (start < ARGC) WORD[++wordCount] = ARGV[start++] ""
  for (depth = 0; depth <= 16; depth++) {
    word = WORD[1]
    if (word ~ /^(-|[A-Za-z0-9_]+=)/ || index(word, EXPANDED)) break
    name = is(outer, "package") ? withoutVersion(word) : baseName(plainPath(word))
    isWrapper = 0
    for (wrapper = 1; wrapper <= lastWrapper; wrapper++) {
      if (!has("names" wrapper, name) || is(outer, "script")) continue
      if (is(outer, "package") && !is(wrapper, "onNpm")) continue
      isWrapper = 1
      if (unwrap(wrapper, name)) break
    }
    if (!isWrapper) return agentOf(word, is(outer, "package"))
    if (wrapper > lastWrapper) break
    outer = wrapper
    wordCount = innerCount
    for (at = 1; at <= wordCount; at++) WORD[at] = INNER[at]
  }
  return "unknown"
}

function agentOf(word, isPackage,   harness, at) {
  if (sub(/^npm:/, "", word)) {
    isPackage = 1
    if (word ~ "^(@[^/]+/[^/]+|[^/@][^/]*)/[^/]+$") {
      SOURCE[++sourceCount] = substr(word, 1, length(word) - length(baseName(word)) - 1)
      word = baseName(word)
    }
  }
  harness = harnessOf(plainPath(word), isPackage)
  for (at = 1; at <= sourceCount; at++) if (!has("packages" harness, withoutVersion(SOURCE[at]))) return "unknown"
  return harness
}

function harnessOf(path, isPackage,   name, isLocal, at, harness) {
  name = withoutVersion(path)
  isLocal = name !~ /^[A-Za-z][A-Za-z]+:/ && (!isPackage || tolower(name) ~ "^([./~]|[a-z]:/|node_modules/|[^/]*$)")
  for (at = 1; at <= SIZE["harness"]; at++) {
    harness = ITEM["harness", at]
    if (has("packages" harness, name) || (isLocal && has("commands" harness, baseName(name)))) return harness
  }
  for (at = 1; isLocal && at <= SIZE["harness"]; at++)
    if (isEntryPoint(path, ITEM["harness", at])) return ITEM["harness", at]
  return "unknown"
}

function isEntryPoint(path, harness,   at) {
  for (at = 1; at <= SIZE["otherPrograms" harness]; at++)
    if (index(baseName(path), ITEM["otherPrograms" harness, at]) == 1) return 0
  for (at = 1; at <= SIZE["folders" harness]; at++)
    if (isInstalledIn("/" path, "/" ITEM["folders" harness, at] "/")) return 1
  return 0
}

# A path with "/" alone, and without the suffix and the capitals that Windows ignores.
function plainPath(word,   path) {
  path = tolower(word)
  return gsub(/\\/, "/", path) + sub(/\.(exe|cmd)$/, "", path) ? path : word
}

function baseName(path) {
  sub(/^.*\//, "", path)
  return path
}

function withoutVersion(name) {
  if (index(name, EXPANDED)) return ""
  if (tolower(name) ~ /\.(tgz|tar|gz)$/ || !match(name, "[^/]@([^/:@.][^/:@]*)?$")) return name
  return substr(name, 1, RSTART)
}

# An entry point lies in its install folder or one below.
function isInstalledIn(path, folder,   at) {
  if (!index(path, folder)) return 0
  while ((at = index(substr(path, 2), folder))) path = substr(path, at + 1)
  path = substr(path, length(folder) + 1)
  return path ~ /^([^\/]+\/)?[^\/]+$/ && path !~ /^(\.\.|node_modules)\//
}
