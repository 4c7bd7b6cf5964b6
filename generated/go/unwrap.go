package envrules

import (
	"regexp"
	"strings"
)

// A wrapper is the syntax of a program that starts another. rules.schema.json says what each field means.
type wrapper struct {
	starts, flags, optional, valued, packageOptions []string
	runs, skips                                     string
	getopt, permutes, onNpm                         bool
}

// A command has the words of a command line, how the first is taken, and the packages that it may come from.
type command struct {
	words    []string
	kind     string
	packages []string
}

var durationPattern = regexp.MustCompile(`^[0-9.]+[smhd]?$`)

// splitOption reads one word of options: the flags that it sets, then perhaps an option's name and its joined value.
func (w *wrapper) splitOption(word string) (letters, name, value string, isJoined bool) {
	if !w.getopt || len(word) < 2 || word[1] == '-' || strings.Contains(word, expanded) {
		name, value, isJoined = strings.Cut(word, "=")
		return "", name, value, isJoined
	}
	at := 1
	for at < len(word) && contains(w.flags, "-"+word[at:at+1]) {
		at++
	}
	if at == len(word) {
		return word[1:], "", "", false
	}
	return word[1:at], "-" + word[at:at+1], word[at+1:], at+1 < len(word)
}

// wordsRun gives the words that a wrapper runs, out of those that are no options.
func (w *wrapper) wordsRun(words []string, hasDashC bool) []string {
	switch {
	case len(words) == 0:
	case w.skips == "duration":
		if durationPattern.MatchString(words[0]) {
			return words[1:]
		}
	case w.skips == "assignments":
		for len(words) > 0 && strings.Contains(words[0], "=") && words[0][0] != '-' {
			words = words[1:]
		}
		return words
	case w.runs == "sh":
		if hasDashC {
			return shellWords(words[0])
		}
	case w.runs == "fish":
		// fish reads a backslash in its own way, and runs every further -c too.
		if len(words) == 1 && !strings.Contains(words[0], `\`) {
			return shellWords(words[0])
		}
	case w.runs == "cmd":
		return cmdWords(words)
	default:
		return words
	}
	return nil
}

// unwrap gives what a wrapper runs, when called by this name. That has no words if the outer ones leave any doubt.
func (w *wrapper) unwrap(name string, outer command) command {
	words, packages := outer.words[1:], append([]string(nil), outer.packages...)
	var operands []string
	start, hasDashC := name, false

	for inOptions := true; inOptions && len(words) > 0; {
		word, key := words[0], words[0]
		words = words[1:]
		// cmd's switches are the same in capitals.
		if strings.HasPrefix(word, "/") {
			key = asciiLower(word)
		}
		beforeEquals, _, _ := strings.Cut(word, "=")
		switch {
		case contains(w.starts, start+" "+key):
			start += " " + key
		case contains(w.flags, key):
			inOptions, hasDashC = key != "--", hasDashC || key == "-c"
		case !strings.HasPrefix(word, "-"):
			if w.skips != "tools" {
				operands = append(operands, word)
			} else if strings.Contains(word, ":") {
				// Such a tool is from outside mise's own list, and may bring a command of any name.
				packages = append(packages, strings.TrimPrefix(word, "npm:"))
			}
			inOptions = w.permutes && contains(w.starts, start)
		case !contains(w.optional, beforeEquals):
			letters, option, value, hasValue := w.splitOption(word)
			hasDashC = hasDashC || strings.Contains(letters, "c")
			if option == "" {
				continue
			}
			if !hasValue && len(words) > 0 {
				value, words, hasValue = words[0], words[1:], true
			}
			if !hasValue || (!w.getopt && strings.HasPrefix(value, "-")) {
				return command{}
			}
			if contains(w.packageOptions, option) {
				packages = append(packages, value)
			} else if !contains(w.valued, option) {
				return command{}
			}
		}
	}
	if !contains(w.starts, start) {
		return command{}
	}
	return command{w.wordsRun(append(operands, words...), hasDashC), w.runs, packages}
}
