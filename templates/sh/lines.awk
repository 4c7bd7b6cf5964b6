# No wrapper gets past two.
function addAnyWords() { addWord(EXPANDED); addWord(EXPANDED) }

# Adds the words of a line for a shell, without leading assignments. False unless it is one simple command.
function shellWords(line,   count, piece, first, bare, word, inWord, inQuotes, assigns, ended) {
  if (index(line, EXPANDED)) return 0
  sub(/^[ \t\n]+/, "", line)
  for (line = line " "; line != ""; line = substr(line, length(piece) + 1)) {
    piece = shellPiece(line, inQuotes)
    first = substr(piece, 1, 1)
    bare = inQuotes ? "a" : first
    if (count++ >= MAX_PIECES || (ended && !index(" \t\n", bare))) return 0
    if (piece == "$" || piece == "`" || index("&|()\r", bare) || (!inQuotes && piece == "\047")) return 0
    if (bare == "#" && !inWord) return 0
    if (piece == "\\\n") continue

    if (index(" \t\n;<>", bare)) {
      if (inWord && !assigns) addWord(word)
      if (index("<>", bare)) addAnyWords()
      if (index("\n;", bare)) ended = 1
      inWord = 0
      continue
    }
    if (!inWord) { inWord = 1; word = ""; assigns = !innerCount && piece ~ /^[A-Za-z_][A-Za-z0-9_]*=/ }
    if (!assigns && (index("$*?[{", bare) || (first == "$" && index(piece, "@")))) addAnyWords()

    if (first == "\"") inQuotes = !inQuotes
    else if (first == "$") word = word EXPANDED
    else if (bare == "\047") word = word substr(piece, 2, length(piece) - 2)
    else word = word (bare == "\\" || piece ~ /^\\["\\$`]/ ? substr(piece, 2) : piece)
  }
  return !inWord
}

# An escape, a plain parameter, a run of text, or else one character.
function shellPiece(line, inQuotes) {
  if (!match(line, /^(\\.|[$]([A-Za-z0-9_]+|[@*]|[{]([A-Za-z0-9_]+|[@*])[}]))/)) {
    if (inQuotes) match(line, /^[^"\\$`]+/)
    else match(line, /^(\047[^\047]*\047|[<>]&?|[^ \t\n\r;&|()<>\047"\\$`*?[{]+)/)
  }
  return substr(line, 1, RSTART ? RLENGTH : 1)
}

# Adds the words of what follows "cmd /c". False unless that is one command, with no variable.
function cmdWords(words, count,   line, at, word) {
  if (count >= MAX_PIECES + 2) return 0
  for (at = 1; at <= count; at++) {
    word = words[at]
    if (count > 1 && word ~ /[&|]/) return 0
    line = line (at > 1 ? " " : "") ((word == "" || word ~ /[ \t]/) && word !~ /"/ ? "\"" word "\"" : word)
  }
  if (tolower(line) !~ "^\"[a-z]:\\\\[^.:/\"&|<>^]* [^ \\\\:/\"&|<>^]*\\\\[^ :/\"&|<>^]*[.](exe|cmd)\"[^\"]*$")
    if (sub(/^"/, "", line) && match(line, /"[^"]*$/)) line = substr(line, 1, RSTART - 1) substr(line, RSTART + 1)
  gsub(/%%cd:~,%/, "_", line)
  sub(/^ *([Cc][Aa][Ll][Ll] +)?/, "", line)
  if (line ~ /[%\r\n]/ || index(line, EXPANDED) || gsub(/[ \t"^]/, "&", line) >= MAX_PIECES) return 0

  if (!match(line, /^("[^"]*"|\^.|[^ \t"^,;=(])+/)) return 0
  word = substr(line, 1, RLENGTH)
  line = substr(line, RLENGTH + 1)
  if (line ~ /^[^ \t]/ || word ~ "^[^:\"]*/") return 0
  addWord(unquoted(tolower(unescaped(word))))
  if ((line = unescaped(unescaped(line))) == EXPANDED || gsub(/"/, "&", line) % 2) return 0
  while (match(line, /("[^"]*"|[^ \t"])+/)) {
    word = substr(line, RSTART, RLENGTH)
    line = substr(line, RSTART + RLENGTH)
    if (word ~ /[\\"]"/) addAnyWords()
    else addWord(unquoted(word))
  }
  return 1
}

function unquoted(word) {
  gsub(/"/, "", word)
  return word
}

# The text without the carets that escape, or EXPANDED if it has an operator.
function unescaped(text,   result, piece) {
  while (match(text, /^("[^"]*"?|\^.?|[^"^]+)/)) {
    piece = substr(text, 1, RLENGTH)
    text = substr(text, RLENGTH + 1)
    if (!sub(/^\^/, "", piece) && piece ~ /^[^"]*[&|<>]/) return EXPANDED
    result = result piece
  }
  return result
}
