package envrules

// The words of a line for a shell or for cmd.

import (
	"regexp"
	"strings"
)

const (
	// expanded stands for text that is known only when the command runs. It may be an option, so it looks like an
	// unknown one. Two of them stand for any number of words: an option can take the first for its value, but no
	// wrapper gets past both.
	expanded  = "-\x01"
	maxPieces = 10_000
	// How cross-spawn and Rust write a "%" that must not be expanded.
	literalPercent    = "%%cd:~,%"
	escapeOrParameter = `(?s)^(?:\\.|\$(?:\w+|[@*]|\{(?:\w+|[@*])\})`
)

var (
	// A piece is an escape, a plain parameter, a run of text, or else one character. \x60 is a backtick.
	barePiece       = regexp.MustCompile(escapeOrParameter + `|'[^']*'|[<>]&?|[^ \t\n\r;&|()<>'"\\$\x60*?[{]+|.)`)
	quotedPiece     = regexp.MustCompile(escapeOrParameter + `|[^"\\$\x60]+|.)`)
	shellAssignment = regexp.MustCompile(`^[A-Za-z_]\w*=`)

	// An executable below a folder with a space in its name, alone in the line's only quotes. cmd keeps those quotes.
	quotedPath = regexp.MustCompile(`^"[a-z]:\\[^.:/"&|<>^]* [^ \\:/"&|<>^]*\\[^ :/"&|<>^]*\.(exe|cmd)"[^"]*$`)
	cmdCall    = regexp.MustCompile(`(?i)^ *(call +)?`)
	// cmd also ends a command's name at these characters.
	cmdProgram      = regexp.MustCompile(`^(?:"[^"]*"|\^.|[^ \t"^,;=(]+)*`)
	nameWithSwitch  = regexp.MustCompile(`^[^:"]*/`)
	quotedOrEscaped = regexp.MustCompile(`("[^"]*"?)|\^(.?)`)
	cmdArgument     = regexp.MustCompile(`(?:"[^"]*"|[^ \t"]+)+`)
)

// shellWords gives the words of a shell's line, without leading assignments. None unless it is one simple command.
func shellWords(text string) (words []string) {
	if strings.Contains(text, expanded) {
		return nil
	}
	line := strings.TrimLeft(text, " \t\n") + " "
	var word []byte
	var inWord, quoted, assigns, ended bool

	for count := 0; line != ""; count++ {
		pattern := barePiece
		if quoted {
			pattern = quotedPiece
		}
		piece := pattern.FindString(line)
		line = line[len(piece):]
		isBare := func(characters string) bool { return !quoted && strings.IndexByte(characters, piece[0]) >= 0 }

		if count >= maxPieces || (ended && !isBare(" \t\n")) {
			return nil
		}
		if piece == "$" || piece == "`" || isBare("&|()\r") || (!quoted && piece == "'") {
			return nil
		}
		// A comment can hide a quote from us, and with it a second command.
		if isBare("#") && !inWord {
			return nil
		}
		if piece == "\\\n" {
			continue
		}

		if isBare(" \t\n;<>") {
			if inWord && !assigns {
				words = append(words, string(word))
			}
			if isBare("<>") {
				words = append(words, expanded, expanded)
			}
			ended = ended || isBare("\n;")
			word, inWord = nil, false
			continue
		}
		if !inWord {
			inWord, assigns = true, len(words) == 0 && shellAssignment.MatchString(piece)
		}
		if !assigns && (isBare("$*?[{") || (piece[0] == '$' && strings.Contains(piece, "@"))) {
			words = append(words, expanded, expanded)
		}

		switch {
		case piece[0] == '"':
			quoted = !quoted
		case piece[0] == '$':
			word = append(word, expanded...)
		case isBare("'"):
			word = append(word, piece[1:len(piece)-1]...)
		case isBare(`\`) || contains([]string{`\"`, `\\`, `\$`, "\\`"}, piece):
			word = append(word, piece[1:]...)
		default:
			word = append(word, piece...)
		}
	}
	// The final blank has ended the last word, unless a quote or a backslash took it.
	if inWord {
		return nil
	}
	return words
}

// unescaped gives the text without the carets that escape, or expanded if it has an operator.
func unescaped(text string) string {
	if strings.ContainsAny(quotedOrEscaped.ReplaceAllString(text, ""), "&|<>") {
		return expanded
	}
	return quotedOrEscaped.ReplaceAllString(text, "$1$2")
}

// cmdLine gives the line that cmd runs: the words as a launcher joins them, without the outer quotes.
func cmdLine(words []string) string {
	parts := make([]string, len(words))
	for i, word := range words {
		parts[i] = word
		if (word == "" || strings.ContainsAny(word, " \t")) && !strings.Contains(word, `"`) {
			parts[i] = `"` + word + `"`
		}
	}
	line := strings.Join(parts, " ")
	if !strings.HasPrefix(line, `"`) || quotedPath.MatchString(asciiLower(line)) {
		return line
	}
	if last := strings.LastIndex(line, `"`); last > 0 {
		return line[1:last] + line[last+1:]
	}
	return line[1:]
}

// cmdWords gives the words of what follows "cmd /c". None unless that is one command, with no variable.
func cmdWords(words []string) []string {
	// Launchers quote in different ways, so among several words there is no telling what is inside quotes.
	if len(words) > 1 && some(words, func(word string) bool { return strings.ContainsAny(word, "&|") }) {
		return nil
	}
	line := strings.ReplaceAll(cmdLine(words), literalPercent, "_")
	line = line[len(cmdCall.FindString(line)):]
	pieces := strings.Count(line, " ") + strings.Count(line, "\t") + strings.Count(line, `"`) + strings.Count(line, "^")
	if strings.ContainsAny(line, "%\r\n") || strings.Contains(line, expanded) || pieces >= maxPieces {
		return nil
	}

	name := cmdProgram.FindString(line)
	rest := line[len(name):]
	if (rest != "" && rest[0] != ' ' && rest[0] != '\t') || nameWithSwitch.MatchString(name) {
		return nil
	}
	// A batch file, such as npm's shims, has cmd read its arguments a second time.
	program, arguments := unescaped(name), unescaped(unescaped(rest))
	if program == expanded || arguments == expanded || strings.Count(arguments, `"`)%2 == 1 {
		return nil
	}
	result := []string{strings.ReplaceAll(asciiLower(program), `"`, "")}
	for _, word := range cmdArgument.FindAllString(arguments, -1) {
		// Programs differ on quotes within quotes.
		if strings.Contains(word, `\"`) || strings.Contains(word, `""`) {
			result = append(result, expanded, expanded)
		} else {
			result = append(result, strings.ReplaceAll(word, `"`, ""))
		}
	}
	return result
}
