package envrules

import "unicode/utf8"

// A scene is all that a drop's conditions look at.
type scene struct {
	Options
	lookup
	keep, drop matcher
	// The input overlaid with Set, by key. The last of a repeated name counts, as in exec.Cmd.
	overlaid map[string]string
	// By key, the entry of Set. It is emptied once it has its place.
	given map[string]string
	// By key, the names that go with their lead.
	taken map[string]*rule
}

func (s scene) drops(r *rule, value string) bool {
	present := func(name string) bool { _, ok := s.overlaid[s.keyOf(name)]; return ok }
	isSet := func(name string) bool {
		guard := s.overlaid[s.keyOf(name)]
		// A switch that the child won't get can't excuse a name.
		return guard != "" && !s.isUnwanted(s.keyOf(name)) && !contains(countsAsUnset[name], guard)
	}
	return some(r.drops, func(d drop) bool {
		return contains(d.agents, s.Agent) &&
			(d.policy == "" || contains(s.Policies, d.policy)) &&
			(d.values == nil || contains(d.values, value)) &&
			(d.ifPresent == nil || some(d.ifPresent, present)) &&
			!some(d.unlessSet, isSet)
	})
}

// isWanted says whether a name arrives at the caller's wish, by Set or Keep.
func (s scene) isWanted(name string) bool {
	key := s.keyOf(name)
	_, given := s.given[key]
	_, present := s.overlaid[key]
	return given || (present && s.keep.matches(key))
}

func (s scene) isUnwanted(key string) bool {
	_, given := s.given[key]
	return !given && s.drop.matches(key) && !s.keep.matches(key)
}

// goes says whether the input has the name, and the rule would drop it.
func (s scene) goes(name string, r *rule) bool {
	value, present := s.overlaid[s.keyOf(name)]
	return present && !s.isWanted(name) && s.drops(r, value)
}

// takeSets hides from conditions what goes with a lead, so that a second pass finds the same.
func (s scene) takeSets() {
	for i := len(sets) - 1; i >= 0; i-- {
		if s.goes(sets[i].lead, &sets[i].rule) {
			for _, name := range sets[i].names {
				s.taken[s.keyOf(name)] = &sets[i].rule
			}
		}
	}
	for key := range s.taken {
		if !s.isWanted(key) {
			delete(s.overlaid, key)
		}
	}
}

// gitEdit leaves git's block to whoever gives or keeps a part of it, and so relies on its numbers.
func (s scene) gitEdit() gitEdit {
	for key := range s.overlaid {
		if s.isWanted(key) && gitBlockName.MatchString(key) {
			return gitEdit{}
		}
	}
	// Whoever wants a run's marker wants that session.
	hasWantedMarker := func(d drop) bool { return some(d.ifPresent, s.isWanted) }
	var runs []*gitRun
	for i := range gitRuns {
		if s.goes(gitCount, &gitRuns[i].rule) && !some(gitRuns[i].rule.drops, hasWantedMarker) {
			runs = append(runs, &gitRuns[i])
		}
	}
	return editGitBlock(runs, s.overlaid)
}

func (s scene) droppingRule(key, value string) *rule {
	if !utf8.ValidString(key) {
		return nil
	}
	for _, r := range s.rulesOf(key) {
		if s.drops(r, value) {
			return r
		}
	}
	if s.taken[key] == nil && s.drops(&passwordURL, value) && exposesPassword(s.Agent, key, value) {
		return &passwordURL
	}
	return s.taken[key]
}

func (s scene) callersRule(key string) *rule {
	if !s.isUnwanted(key) {
		return nil
	}
	known, ok := s.classify(key)
	if !ok {
		known.Class = "config"
	}
	return &rule{class: known.Class, reason: dropReason}
}
