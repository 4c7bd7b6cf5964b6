# A list is a key of SIZE, with its members in ITEM and MEMBER.
function add(list, item) {
  ITEM[list, ++SIZE[list]] = item
  MEMBER[list, item] = 1
}

function addWords(list, words,   count, at, word) {
  count = split(words, word, " ")
  for (at = 1; at <= count; at++) add(list, word[at])
}

function has(list, item) {
  return (list, item) in MEMBER
}

function joined(list,   at, items) {
  for (at = 1; at <= SIZE[list]; at++) items[at] = ITEM[list, at]
  return join(items, 1, SIZE[list], ", ")
}

# By halves, since most awks copy a whole text to append to it.
function join(items, from, to, separator,   middle) {
  if (from >= to) return from == to ? items[from] : ""
  middle = int((from + to) / 2)
  return join(items, from, middle, separator) separator join(items, middle + 1, to, separator)
}

# A merge sort of texts.
function sortTexts(items, from, to,   middle, left, right, at) {
  if (from >= to) return
  middle = int((from + to) / 2)
  sortTexts(items, from, middle)
  sortTexts(items, middle + 1, to)
  for (at = from; at <= middle; at++) LEFT_HALF[at] = items[at]
  at = left = from
  for (right = middle + 1; left <= middle; at++)
    items[at] = (right <= to && items[right] "" < LEFT_HALF[left] "") ? items[right++] : LEFT_HALF[left++]
}
