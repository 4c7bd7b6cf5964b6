# The table is a run of calls. Each adds to the last rule begun. Names come as words. Agents after a "!" are the ones
# that are left out.
function beginRule(text) { RULE_TEXT[++lastRule] = text }
function exact(words,   n, word) { for (n = split(words, word, " "); n; n--) EXACT[word[n]] = lastRule }
function family(prefix) { FAMILY[prefix] = lastRule }
function credentials(shapes) { addShapes("credential", shapes); credentialRule = lastRule }
function passwords(sparedShapes) { addShapes("spared", sparedShapes); passwordRule = lastRule }
function spare(agents, words,   n, word) { for (n = split(words, word, " "); n; n--) SPARED[word[n]] = agents }
function lead(name, words) { LEAD[lastRule] = name; MEMBERS[lastRule] = words; add("sets", lastRule) }
function gitEntry(text) { if (!has("gitRuns", lastRule)) add("gitRuns", lastRule); add("run" lastRule, text) }

# An environment meets few of the rules, so each is read at its first use. Its text is "CLASS;FIELD TEXT;FIELD TEXT",
# where the field "for" begins a drop, and %3B and %25 stand for ";" and "%".
function readRule(rule,   count, parts, at, field, text) {
  count = split(RULE_TEXT[rule], parts, ";")
  CLASS[rule] = parts[1]
  for (at = 2; at <= count; at++) {
    field = substr(parts[at], 1, index(parts[at], " ") - 1)
    text = substr(parts[at], length(field) + 2)
    if (index(text, "%")) { gsub(/%3B/, ";", text); gsub(/%25/, "%", text) }
    if (field == "for") { AGENTS[++lastDrop] = text; add("drops" rule, lastDrop) }
    else if (field == "policy") POLICY[lastDrop] = text
    else if (field == "value") add("values" lastDrop, text)
    else addWords(field lastDrop, text)
  }
}
