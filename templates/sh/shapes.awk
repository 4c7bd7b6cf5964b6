# In a pattern, "*" stands for any run of characters. One regular expression of them all is slow to compile, and
# BusyBox does that at each use. So a pattern is listed under its last three characters, or else under its first.
function addShapes(kind, words,   at, patterns, key) {
  for (at = split(words, patterns, " "); at; at--) {
    key = endOf(patterns[at])
    if (index(key, "*")) key = startOf(patterns[at])
    add(kind (index(key, "*") ? "" : key), patterns[at])
  }
}

function startOf(text) { return "^" substr(text, 1, 3) }
function endOf(text) { return "$" (length(text) > 3 ? substr(text, length(text) - 2) : text) }

function hasShape(kind, name) {
  name = toupper(name)
  return fitsAny(kind endOf(name), name) || fitsAny(kind startOf(name), name) || fitsAny(kind, name)
}

function fitsAny(list, name,   at) {
  if (list in SIZE) for (at = SIZE[list]; at; at--) if (fits(ITEM[list, at], name)) return 1
  return 0
}

function fits(pattern, name,   count, parts, at, found) {
  count = split(pattern, parts, "*")
  if (count == 1) return name == pattern ""
  if (substr(name, 1, length(parts[1])) != parts[1] "") return 0
  name = substr(name, length(parts[1]) + 1)
  for (at = 2; at < count; at++) {
    if (!(found = index(name, parts[at]))) return 0
    name = substr(name, found + length(parts[at]))
  }
  return substr(name, length(name) - length(parts[count]) + 1) == parts[count] ""
}
