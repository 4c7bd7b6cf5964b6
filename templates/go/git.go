package envrules

import (
	"regexp"
	"strconv"
)

const gitCount = "GIT_CONFIG_COUNT"

var gitBlockName = regexp.MustCompile(`^GIT_CONFIG_(COUNT$|KEY_|VALUE_)`)
var gitCountValue = regexp.MustCompile(`^[0-9]{1,3}$`)

// A gitRun is settings, as key=value, that the rule takes out of git's GIT_CONFIG_COUNT block.
type gitRun struct {
	entries []string
	rule    rule
}

// A gitEdit has the new values of the block's names, and the names that go with the rule that explains them.
type gitEdit struct {
	moved map[string]string
	gone  map[string]*rule
}

type gitSetting struct{ key, value string }

func gitSlot(at int) (keyName, valueName string) {
	return "GIT_CONFIG_KEY_" + strconv.Itoa(at), "GIT_CONFIG_VALUE_" + strconv.Itoa(at)
}

func (r *gitRun) starts(settings []gitSetting) bool {
	for i, entry := range r.entries {
		if i >= len(settings) || entry != settings[i].key+"="+settings[i].value {
			return false
		}
	}
	return true
}

// A single setting could be the user's, so it counts only as the one run, where a harness appends it.
func withoutRun(settings []gitSetting, runs []*gitRun, isFirst bool) ([]gitSetting, *rule) {
	for _, run := range runs {
		for start := range settings {
			counts := len(run.entries) > 1 || (isFirst && start == len(settings)-1)
			if counts && run.starts(settings[start:]) {
				return append(settings[:start], settings[start+len(run.entries):]...), &run.rule
			}
		}
	}
	return settings, nil
}

// editGitBlock takes the runs out. Git fails on a gap below the count, so the user's own settings move down.
func editGitBlock(runs []*gitRun, env map[string]string) gitEdit {
	if !gitCountValue.MatchString(env[gitCount]) {
		return gitEdit{}
	}
	count, _ := strconv.Atoi(env[gitCount])
	var kept []gitSetting
	for at := 0; at < count; at++ {
		keyName, valueName := gitSlot(at)
		key, ok := env[keyName]
		if !ok {
			return gitEdit{}
		}
		// Windows loses an empty value, so a missing one is empty.
		kept = append(kept, gitSetting{key, env[valueName]})
	}
	kept, first := withoutRun(kept, runs, true)
	if first == nil {
		return gitEdit{}
	}
	for next := first; next != nil; {
		kept, next = withoutRun(kept, runs, false)
	}

	edit := gitEdit{map[string]string{gitCount: strconv.Itoa(len(kept))}, map[string]*rule{}}
	if len(kept) == 0 {
		edit.gone[gitCount] = first
	}
	for at := 0; at < count; at++ {
		keyName, valueName := gitSlot(at)
		if at >= len(kept) {
			edit.gone[keyName], edit.gone[valueName] = first, first
		} else if _, ok := env[valueName]; ok {
			edit.moved[keyName], edit.moved[valueName] = kept[at].key, kept[at].value
		} else {
			return gitEdit{}
		}
	}
	return edit
}
