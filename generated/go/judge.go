package envrules

import (
	"fmt"
	"runtime"
	"sort"
	"strings"
)

func (o Options) check() error {
	if !contains(agents, o.Agent) {
		return fmt.Errorf("unknown agent %q; known: %v", o.Agent, agents)
	}
	for _, policy := range o.Policies {
		if !contains(policies, policy) {
			return fmt.Errorf("unknown policy %q; known: %v", policy, policies)
		}
	}
	if o.Platform != runtime.GOOS && !contains(platforms, o.Platform) {
		return fmt.Errorf("unknown platform %q; known: %v", o.Platform, platforms)
	}
	return nil
}

// split allows a name to start with "=", as Windows' per-drive folders do.
func split(entry string) (name, value string, ok bool) {
	_, value, ok = strings.Cut(strings.TrimPrefix(entry, "="), "=")
	if !ok {
		return "", "", false
	}
	return entry[:len(entry)-len(value)-1], value, true
}

// With namesOnly, no value can change, so git's block goes or stays whole.
func judge(env []string, options Options, overrides Overrides, namesOnly bool) (kept []string, dropped []Dropped, err error) {
	if options.Agent == "" {
		options.Agent = Daemon
	}
	if options.Platform == "" {
		options.Platform = runtime.GOOS
	}
	if err := options.check(); err != nil {
		return nil, nil, err
	}
	if err := overrides.check(); err != nil {
		return nil, nil, err
	}
	l := lookupFor(options.Platform)
	keep, drop := l.matcherOf(overrides.Keep), l.matcherOf(overrides.Drop)
	s := scene{options, l, keep, drop, map[string]string{}, map[string]string{}, map[string]*rule{}}

	settings := make([]string, 0, len(options.Set))
	for name, value := range options.Set {
		settings = append(settings, name+"="+value)
	}
	sort.Strings(settings)
	entries := append(append([]string{}, env...), settings...)
	for i, entry := range entries {
		if name, value, ok := split(entry); ok {
			s.overlaid[s.keyOf(name)] = value
			if i >= len(env) {
				s.given[s.keyOf(name)] = entry
			}
		}
	}
	s.takeSets()
	git := s.gitEdit()
	if namesOnly && git.gone[gitCount] == nil {
		git = gitEdit{}
	}

	kept = make([]string, 0, len(entries))
	for _, entry := range entries {
		name, value, ok := split(entry)
		key := s.keyOf(name)
		if setting, isGiven := s.given[key]; isGiven {
			if setting != "" {
				kept = append(kept, setting)
			}
			s.given[key] = ""
			continue
		}
		if !ok || s.isWanted(key) {
			kept = append(kept, entry)
			continue
		}
		r := git.gone[key]
		if moved, isMoved := git.moved[key]; isMoved {
			entry = name + "=" + moved
		} else if r == nil {
			r = s.droppingRule(key, value)
		}
		if r == nil {
			r = s.callersRule(key)
		}
		if r == nil {
			kept = append(kept, entry)
		} else {
			dropped = append(dropped, Dropped{name, r.class, r.reason})
		}
	}
	return kept, dropped, nil
}
