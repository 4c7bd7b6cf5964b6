package envrules

import (
	"regexp"
	"strings"
)

type launch struct {
	agent                                      Agent
	commands, packages, folders, otherPrograms []string
}

const maxWrappers = 16

var (
	windowsSuffix      = regexp.MustCompile(`(?i)\.(exe|cmd)$`)
	optionOrAssignment = regexp.MustCompile(`^(-|\w+=)`)
	// With a ":", or as a folder or a tarball, it would stand for another package.
	packageVersion = regexp.MustCompile(`[^/](@(?:[^/:@.][^/:@]*)?)$`)
	tarballSuffix  = regexp.MustCompile(`(?i)\.(tgz|tar|gz)$`)
	// Deno's way to name one of a package's commands.
	packageAndCommand = regexp.MustCompile(`^npm:(@[^/]+/[^/]+|[^/@][^/]*)/([^/]+)$`)
	urlScheme         = regexp.MustCompile(`^[A-Za-z]{2,}:`)
	// To a package runner, any other name with a "/" is somebody's scope or repository.
	localPackage = regexp.MustCompile(`^([./~]|[a-z]:/|node_modules/|[^/]*$)`)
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

func withoutVersion(name string) string {
	if strings.Contains(name, expanded) {
		return ""
	}
	if found := packageVersion.FindStringSubmatch(name); found != nil && !tarballSuffix.MatchString(name) {
		return strings.TrimSuffix(name, found[1])
	}
	return name
}

func isInstalledIn(path, folder string) bool {
	start := strings.LastIndex("/"+path, "/"+folder+"/")
	if start < 0 {
		return false
	}
	rest := path[start+len(folder)+1:]
	return entryPoint.MatchString(rest) && !strings.HasPrefix(rest, "../") && !strings.HasPrefix(rest, "node_modules/")
}

// launchOf gives the harness whose program this is, or nil.
func launchOf(program string, isPackage bool) *launch {
	path := plainPath(program)
	name := withoutVersion(path)
	isLocal := !urlScheme.MatchString(name) && (!isPackage || localPackage.MatchString(asciiLower(name)))
	for i, l := range launches {
		if contains(l.packages, name) || (isLocal && contains(l.commands, baseName(name))) {
			return &launches[i]
		}
	}
	for i, l := range launches {
		isOther := some(l.otherPrograms, func(start string) bool { return strings.HasPrefix(baseName(path), start) })
		if isLocal && !isOther && some(l.folders, func(folder string) bool { return isInstalledIn(path, folder) }) {
			return &launches[i]
		}
	}
	return nil
}

// agentOf gives the harness that a command is, unless it may come from another's package.
func agentOf(c command) Agent {
	word, sources := c.words[0], c.packages
	program := strings.TrimPrefix(word, "npm:")
	if named := packageAndCommand.FindStringSubmatch(word); named != nil {
		program, sources = named[2], append(sources, named[1])
	}
	found := launchOf(program, c.kind == "package" || program != word)
	if found == nil || some(sources, func(source string) bool { return !contains(found.packages, withoutVersion(source)) }) {
		return Unknown
	}
	return found.agent
}

func (w *wrapper) isCalled(name, kind string) bool {
	return kind != "script" && (kind != "package" || w.onNpm) && some(w.starts, func(start string) bool {
		first, _, _ := strings.Cut(start, " ")
		return first == name
	})
}

// agentWithin gives the harness at the end of the wrappers, of which depth are behind us.
func agentWithin(c command, depth int) Agent {
	if depth > maxWrappers || len(c.words) == 0 {
		return Unknown
	}
	word := c.words[0]
	if optionOrAssignment.MatchString(word) || strings.Contains(word, expanded) {
		return Unknown
	}
	name := baseName(plainPath(word))
	if c.kind == "package" {
		name = withoutVersion(word)
	}
	isWrapper := false
	for i := range wrappers {
		if w := &wrappers[i]; w.isCalled(name, c.kind) {
			if inner := w.unwrap(name, c); len(inner.words) > 0 {
				return agentWithin(inner, depth+1)
			}
			isWrapper = true
		}
	}
	if isWrapper {
		return Unknown
	}
	return agentOf(c)
}

// DetectAgent returns the harness that a command line starts, or Unknown. Never Daemon.
func DetectAgent(argv []string) Agent {
	return agentWithin(command{words: argv}, 0)
}
