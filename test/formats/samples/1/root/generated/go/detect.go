package envrules

import (
	"regexp"
	"strings"
)

type launch struct {
	agent                       Agent
	commands, packages, folders []string
}

var (
	windowsSuffix      = regexp.MustCompile(`(?i)\.(exe|cmd)$`)
	optionOrAssignment = regexp.MustCompile(`^(-|\w+=)`)
	// A ":" would make it an alias, which runs another package.
	packageVersion = regexp.MustCompile(`([^/])@[^/:@]*$`)
	// An entry point lies in its install folder or one below. Deeper lie the tools that a harness bundles.
	entryPoint = regexp.MustCompile(`^([^/]+/)?[^/]+$`)
)

// plainPath has "/" alone, and lacks the suffix and the capitals that Windows ignores.
func plainPath(word string) string {
	if !strings.Contains(word, `\`) && !windowsSuffix.MatchString(word) {
		return word
	}
	return asciiLower(strings.ReplaceAll(windowsSuffix.ReplaceAllString(word, ""), `\`, "/"))
}

func baseName(path string) string {
	return path[strings.LastIndex(path, "/")+1:]
}

func isInstalledIn(path, folder string) bool {
	start := strings.LastIndex("/"+path, "/"+folder+"/")
	if start < 0 {
		return false
	}
	rest := path[start+len(folder)+1:]
	return entryPoint.MatchString(rest) && !strings.HasPrefix(rest, "../") && !strings.HasPrefix(rest, "node_modules/")
}

func startsWithRunner(argv, runner []string) bool {
	for i, word := range runner {
		if i >= len(argv) || (i == 0 && word != baseName(plainPath(argv[0]))) || (i > 0 && word != argv[i]) {
			return false
		}
	}
	return true
}

// programOf gives the word that names what really runs, or "".
func programOf(argv []string) string {
	if len(argv) == 0 || optionOrAssignment.MatchString(argv[0]) {
		return ""
	}
	for _, runner := range runners {
		if !startsWithRunner(argv, runner) {
			continue
		}
		rest := argv[len(runner):]
		for len(rest) > 0 && contains(runnerFlags, rest[0]) {
			rest = rest[1:]
		}
		if len(rest) == 0 || optionOrAssignment.MatchString(rest[0]) {
			return ""
		}
		return rest[0]
	}
	return argv[0]
}

// DetectAgent returns the harness that a command line starts, or Unknown. Never Daemon.
func DetectAgent(argv []string) Agent {
	path := plainPath(programOf(argv))
	name := packageVersion.ReplaceAllString(path, "$1")
	for _, l := range launches {
		if contains(l.commands, baseName(name)) || contains(l.packages, name) {
			return l.agent
		}
	}
	for _, l := range launches {
		if some(l.folders, func(folder string) bool { return isInstalledIn(path, folder) }) {
			return l.agent
		}
	}
	return Unknown
}
