# A list is a key of SIZE, with its members in ITEM and MEMBER.
function add(list, item) {
  ITEM[list, ++SIZE[list]] = item
  MEMBER[list, item] = 1
}

function addWords(list, words, prefix,   count, at, word) {
  count = split(words, word, " ")
  for (at = 1; at <= count; at++) add(list, prefix word[at])
}

function insertSorted(list, item,   at) {
  for (at = ++SIZE[list]; at > 1 && ITEM[list, at - 1] "" > item ""; at--) ITEM[list, at] = ITEM[list, at - 1]
  ITEM[list, at] = item
}

function has(list, item) {
  return (list, item) in MEMBER
}

function joined(list,   text, at) {
  for (at = 1; at <= SIZE[list]; at++) text = text (at > 1 ? ", " : "") ITEM[list, at]
  return text
}
