BEGIN {
  loadTable()
  loadEnvironment()
  readArguments()
  if (agent == "") {
    agent = detectAgent(commandStart)
    undetected = (agent == "unknown")
  }
  applyOverrides()
  takeSets()
  editGitBlock()
  printLaunch(findDropped())
  exit
}

function loadEnvironment(   name) {
  for (name in ENVIRON) ENV[name] = ENVIRON[name] ""
  delete ENV["LC_ALL"]
  if (ENV["HARNESS_ENV_LC_ALL"] != "") ENV["LC_ALL"] = substr(ENV["HARNESS_ENV_LC_ALL"], 2)
  delete ENV["HARNESS_ENV_LC_ALL"]
}

function readArguments(   at, option, equals) {
  for (at = 1; at < ARGC && ARGV[at] ~ /^-/; at++) {
    option = ARGV[at]
    if (option == "--") { at++; break }
    equals = index(option, "=")
    if (option == "--explain") explain = 1
    else if (option == "--help" || option == "-h") finish(usage())
    else if (option == "--version") finish(VERSION)
    else if (equals) takeOption(substr(option, 1, equals - 1), substr(option, equals + 1), 1)
    else { at++; takeOption(option, ARGV[at], at < ARGC) }
  }
  if (at >= ARGC) refuse("no command to run; put it after --")
  commandStart = at
}

function takeOption(option, value, hasValue,   count, parts, part, name) {
  if (option !~ /^--(agent|policy|keep|drop|set)$/) refuse("unknown option " option "; see --help")
  if (!hasValue || value == "") refuse(option " needs a value")
  if (option == "--agent") agent = known("agent", value)
  else if (option == "--policy") {
    count = split(value, parts, ",")
    for (part = 1; part <= count; part++) CHOSEN[known("policy", parts[part])] = 1
  } else if (option != "--set") {
    count = split(value, parts, /,/)
    for (part = 1; part <= count; part++) takeItem(option, parts[part])
  } else {
    name = substr(value, 1, index(value, "=") - 1)
    if (name == "") refuse("--set takes NAME=VALUE")
    GIVEN[name] = 1
    ENV[name] = substr(value, length(name) + 2)
    ASSIGNMENT[++assignmentCount] = " " quoted(value)
  }
}

function takeItem(option, item) {
  if (item !~ /^([^*= ]+|[^*= ]*[*])$/) {
    sub(/=.*/, "=...", item)
    refuse(option " takes names, or prefixes that end in \"*\", and not \"" item "\"")
  }
  add(option, item)
  if (item ~ /[*]$/ && !has("lengths" option, length(item) - 1)) add("lengths" option, length(item) - 1)
}

function known(list, word) {
  if (has(list, word)) return word
  # A misplaced assignment holds a value.
  sub(/=.*/, "=...", word)
  refuse("unknown " list " \"" word "\"; known: " joined(list))
}

function usage() {
  return "Usage: harness-env-exec [--agent A] [--policy P,Q] [--keep N,M] [--drop N,M] [--set K=V] [--explain] -- CMD...\n" \
    "Agents: " joined("agent") ". By default, detected from CMD.\n" \
    "Policies: " joined("policy") ".\n" \
    "An item of --keep or --drop is a name, or a prefix that ends in *. --keep beats --drop.\n" \
    "Example: harness-env-exec --policy strict -- codex"
}

function quoted(text) {
  if (index(text, "\047")) gsub("\047", "\047\"\047\"\047", text)
  return "\047" text "\047"
}

function say(text) {
  gsub(/[\001-\037\177]/, "?", text)
  print "harness-env: " text > "/dev/stderr"
}

function finish(text) {
  print "printf \"%s\\n\" " quoted(text) " || exit 2"
  exit
}

function refuse(text) {
  say(text)
  exit 2
}
