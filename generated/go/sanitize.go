// Package envrules strips coding agents' session markers from an environment, and keeps their settings.
package envrules

import (
	"os"
	"strings"
)

// An Agent gets an environment. Unknown loses every login but a server's token.
// Daemon will itself start agents, and keeps every login.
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
	return SanitizeWith(env, options, Overrides{})
}

// SanitizeWith is Sanitize with names to keep and to drop. It also fails on an item that is no name or prefix.
func SanitizeWith(env []string, options Options, overrides Overrides) ([]string, error) {
	kept, _, err := judge(env, options, overrides, false)
	return kept, err
}

// Explain returns what Sanitize would drop.
func Explain(env []string, options Options) ([]Dropped, error) {
	return ExplainWith(env, options, Overrides{})
}

// ExplainWith returns what SanitizeWith would drop.
func ExplainWith(env []string, options Options, overrides Overrides) ([]Dropped, error) {
	_, dropped, err := judge(env, options, overrides, false)
	return dropped, err
}

// UnsetArgs returns "-u", NAME, ... for env. It holds no value, so those of Set are left to the caller.
func UnsetArgs(env []string, options Options, overrides Overrides) (words []string, err error) {
	_, dropped, err := judge(env, options, overrides, true)
	for _, d := range dropped {
		// env fails on a name that holds "=".
		if !strings.Contains(d.Name, "=") {
			words = append(words, "-u", d.Name)
		}
	}
	return words, err
}

// ScrubProcessEnv sanitizes this process's own environment, and returns what ExplainWith would have.
func ScrubProcessEnv(options Options, overrides Overrides) ([]Dropped, error) {
	kept, dropped, err := judge(os.Environ(), options, overrides, false)
	if err != nil {
		return nil, err
	}
	for _, d := range dropped {
		if err := os.Unsetenv(d.Name); err != nil {
			return nil, err
		}
	}
	for _, entry := range kept {
		name, value, ok := split(entry)
		if now, present := os.LookupEnv(name); !ok || entry[0] == '=' || (present && now == value) {
			continue
		}
		if err := os.Setenv(name, value); err != nil {
			return nil, err
		}
	}
	return dropped, nil
}
