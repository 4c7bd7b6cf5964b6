package envrules

import (
	"regexp"
	"strings"
)

// A drop is one ground for dropping a name. It applies when all of its fields hold; an empty one always does.
type drop struct {
	agents                       []Agent
	policy                       Policy
	ifPresent, unlessSet, values []string
}

type rule struct {
	name, class, harness, reason string
	drops                        []drop
}

type ruleGroup struct {
	rule  rule
	names []string
}

// A nameSet goes with its lead: when the rule would drop the lead's value, it drops the names.
type nameSet struct {
	lead  string
	names []string
	rule  rule
}

// A sparing lists names, in upper case, that these agents keep even with a password in them.
type sparing struct {
	agents []Agent
	names  []string
}

func patternOf(shape []string) *regexp.Regexp {
	return regexp.MustCompile("(?s)^(?:" + strings.ReplaceAll(strings.Join(shape, "|"), "*", ".*") + ")$")
}

var credentialPattern = patternOf(credentialShape)
var sparedPattern = patternOf(passwordSparedShape)
var passwordPattern = regexp.MustCompile(`://[^/?#" \t\r\n:]*:[^/?#" \t\r\n]+@|[?&;]password=[^&;]`)

func exposesPassword(agent Agent, name, value string) bool {
	upper := asciiUpper(name)
	spares := func(s sparing) bool { return contains(s.agents, agent) && contains(s.names, upper) }
	return passwordPattern.MatchString(asciiLower(value)) && !sparedPattern.MatchString(upper) && !some(passwordSpared, spares)
}

// A lookup is the table, made ready for one way of comparing names.
type lookup struct {
	keyOf func(name string) string
	names map[string]*rule
}

var exactLookup = newLookup(func(name string) string { return name })
var caseBlindLookup = newLookup(asciiUpper)

func lookupFor(platform string) lookup {
	if platform == "windows" || platform == "win32" {
		return caseBlindLookup
	}
	return exactLookup
}

func newLookup(keyOf func(string) string) lookup {
	byKey := make(map[string]*rule, len(names))
	for i := len(names) - 1; i >= 0; i-- {
		byKey[keyOf(names[i].name)] = &names[i]
	}
	return lookup{keyOf, byKey}
}

func (l lookup) familyOf(key string) *rule {
	for i := range families {
		if strings.HasPrefix(key, l.keyOf(families[i].name)) {
			return &families[i]
		}
	}
	return nil
}

// rulesOf gives the rules that may drop a name, in the order in which they are asked.
func (l lookup) rulesOf(key string) (rules []*rule) {
	if exact := l.names[key]; exact != nil {
		return []*rule{exact}
	}
	if family := l.familyOf(key); family != nil {
		rules = append(rules, family)
	}
	if credentialPattern.MatchString(asciiUpper(key)) {
		rules = append(rules, &credential)
	}
	return rules
}

// strings.ToUpper would also fold letters that Windows tells apart, and mend bytes that aren't UTF-8.
func asciiUpper(text string) string { return flipCase(text, 'a', 'z') }
func asciiLower(text string) string { return flipCase(text, 'A', 'Z') }

func flipCase(text string, first, last byte) string {
	bytes := []byte(text)
	for i, b := range bytes {
		if first <= b && b <= last {
			bytes[i] = b ^ ('a' - 'A')
		}
	}
	return string(bytes)
}

func contains[T comparable](items []T, wanted T) bool {
	return some(items, func(item T) bool { return item == wanted })
}

func some[T any](items []T, holds func(T) bool) bool {
	for _, item := range items {
		if holds(item) {
			return true
		}
	}
	return false
}
