// Package envrules strips coding agents' session markers from an environment, and keeps their settings.
package envrules

import (
	"fmt"
	"runtime"
	"sort"
	"strings"
)

// An Agent gets an environment. Unknown loses every login. Daemon will itself start agents, and keeps every login.
type Agent string

// A Policy drops more than the default rules do.
type Policy string

// Options may be left zero: Daemon, no policy, the running platform.
type Options struct {
	Agent    Agent
	Policies []Policy
	// Set is applied last, so that these always arrive. New names follow the input, sorted.
	Set map[string]string
	// Platform is such as "linux", "darwin" or "windows". On Windows names compare without case.
	Platform string
}

// Dropped says why a name goes. It holds no value.
type Dropped struct {
	Name, Class, Reason string
}

// Sanitize takes entries as os.Environ gives them, and returns those that the agent may inherit, in their order.
// It fails only on an unknown agent, policy or platform. Else the result is never nil, which exec.Cmd would take for
// "inherit everything".
func Sanitize(env []string, options Options) ([]string, error) {
	kept, _, err := judge(env, options)
	return kept, err
}

// Explain returns what Sanitize would drop.
func Explain(env []string, options Options) ([]Dropped, error) {
	_, dropped, err := judge(env, options)
	return dropped, err
}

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

func judge(env []string, options Options) (kept []string, dropped []Dropped, err error) {
	if options.Agent == "" {
		options.Agent = Daemon
	}
	if options.Platform == "" {
		options.Platform = runtime.GOOS
	}
	if err := options.check(); err != nil {
		return nil, nil, err
	}
	s := scene{options, exactLookup, map[string]string{}, map[string]string{}, map[string]*rule{}}
	if options.Platform == "windows" || options.Platform == "win32" {
		s.lookup = caseBlindLookup
	}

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

	kept = make([]string, 0, len(entries))
	for _, entry := range entries {
		name, value, ok := split(entry)
		key := s.keyOf(name)
		if setting, isGiven := s.given[key]; isGiven {
			if setting != "" {
				kept = append(kept, setting)
			}
			s.given[key] = ""
		} else if r := git.gone[key]; r != nil {
			dropped = append(dropped, Dropped{name, r.class, r.reason})
		} else if moved, isMoved := git.moved[key]; isMoved {
			kept = append(kept, name+"="+moved)
		} else if r := s.droppingRule(key, value); ok && r != nil {
			dropped = append(dropped, Dropped{name, r.class, r.reason})
		} else {
			kept = append(kept, entry)
		}
	}
	return kept, dropped, nil
}
