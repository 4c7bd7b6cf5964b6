# Puts the names that go into DROPPED, says what there is to say of them, and gives their number.
function findDropped(   name, rule, count, at, logins, loginCount) {
  for (name in ENV) {
    if (name in GIVEN || !((rule = droppingRule(name)) || name in UNWANTED)) continue
    DROPPED[++count] = name
    if (undetected && rule && CLASS[rule] == "login") logins[++loginCount] = name
  }
  if (explain || !areMany(count)) sortTexts(DROPPED, 1, count)
  for (at = 1; explain && at <= count; at++) say("dropped " DROPPED[at])
  if (loginCount) {
    sortTexts(logins, 1, loginCount)
    say("no known agent detected, so it loses " join(logins, 1, loginCount, ", ") "; name it with --agent")
  }
  return count
}

function areMany(count) { return count > 256 }

# env searches the whole environment for each name, where a shell has a hash table. So the shell unsets many names
# itself, but none that may mean something to it. If it fails, or is zsh, which is no quicker, env removes them all.
# The eval spares zsh the parsing of the words.
function printLaunch(count,   at, name, all, plain, plainCount, others, otherCount) {
  for (at = 1; at <= count; at++) {
    name = DROPPED[at]
    all[at] = " -u " quoted(name)
    if (areMany(count) && isPlain(name)) plain[++plainCount] = name
    else others[++otherCount] = all[at]
  }
  print join(MOVE, 1, moveCount, "") "shift " (commandStart - 1)
  if (plainCount) {
    print "case ${ZSH_VERSION-} in \"\") eval \"unset -v " join(plain, 1, plainCount, " ") "\" 2>/dev/null &&"
    print envCommand(join(others, 1, otherCount, "")) ";; esac"
  }
  print envCommand(join(all, 1, count, ""))
}

# The variables that a shell guards are single words, as PPID is, or start with its name.
function isPlain(name) {
  return name ~ /^[A-Za-z]+[0-9_][A-Za-z0-9_]*$/ && name !~ /^(BASH|KSH)/
}

function envCommand(removals) {
  return "exec /usr/bin/env" removals " --" join(ASSIGNMENT, 1, assignmentCount, "") launcher() " \"$@\""
}

# env would take a command with "=" for an assignment, and "-" for an option. nice changes nothing here.
function launcher() {
  return ARGV[commandStart] ~ /=|^-$/ ? " \"$(command -pv nice)\" -n 0 --" : ""
}
