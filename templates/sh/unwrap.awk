function is(wrapper, trait) { return has("is" wrapper, trait) }
function addWord(word) { INNER[++innerCount] = word }

# Puts what a wrapper runs into INNER. False if the words leave any doubt.
function unwrap(wrapper, start,   at, word, key, count, operands, sources, hasDashC, letter, option, value, joins) {
  sources = sourceCount
  for (at = 2; at <= wordCount; ) {
    word = WORD[at++]
    key = word ~ /^\// ? tolower(word) : word
    joins = index(word, "=")
    option = joins ? substr(word, 1, joins - 1) : word
    if (has("starts" wrapper, start " " key)) start = start " " key
    else if (has("flags" wrapper, key)) {
      if (key == "--") break
      if (key == "-c") hasDashC = 1
    } else if (word !~ /^-/) {
      if (!is(wrapper, "tools")) operands[++count] = word
      else if (index(word, ":")) { sub(/^npm:/, "", word); SOURCE[++sources] = word }
      if (!is(wrapper, "permutes") || !has("starts" wrapper, start)) break
    } else if (!has("optional" wrapper, option)) {
      if (is(wrapper, "getopt") && word ~ /^-[^-]/ && !index(word, EXPANDED)) {
        for (letter = 2; (option = "-" substr(word, letter, 1)) != "-" && has("flags" wrapper, option); letter++)
          if (option == "-c") hasDashC = 1
        if (option == "-") continue
        joins = letter < length(word) ? letter : 0
      }
      if (!joins && at > wordCount) return 0
      value = joins ? substr(word, joins + 1) : WORD[at++]
      if (value ~ /^-/ && !is(wrapper, "getopt")) return 0
      if (has("packageOptions" wrapper, option)) SOURCE[++sources] = value
      else if (!has("valued" wrapper, option)) return 0
    }
  }
  while (at <= wordCount) operands[++count] = WORD[at++]
  innerCount = 0
  if (!count || !has("starts" wrapper, start) || !wordsRun(wrapper, operands, count, hasDashC) || !innerCount) return 0
  sourceCount = sources
  return 1
}

function wordsRun(wrapper, words, count, hasDashC,   at) {
  if (is(wrapper, "sh")) return hasDashC && shellWords(words[1])
  if (is(wrapper, "fish")) return count == 1 && !index(words[1], "\\") && shellWords(words[1])
  if (is(wrapper, "cmd")) return cmdWords(words, count)
  at = 1
  if (is(wrapper, "duration") && words[at++] !~ /^[0-9.]+[smhd]?$/) return 0
  if (is(wrapper, "assignments")) while (at <= count && index(words[at], "=") && words[at] !~ /^-/) at++
  while (at <= count) addWord(words[at++])
  return 1
}
