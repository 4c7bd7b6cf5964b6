package envrules

import "runtime"

// Classified says what a name is. Harness is the harness or app that it belongs to. A plain setting has no Reason.
type Classified struct {
	Class, Harness, Reason string
}

// Classify says what a name is on the running platform, by its own entry or its family's.
func Classify(name string) (Classified, bool) {
	l := lookupFor(runtime.GOOS)
	return l.classify(l.keyOf(name))
}

func (l lookup) classify(key string) (Classified, bool) {
	r := l.names[key]
	if r == nil {
		r = l.passingRule(key)
	}
	if r == nil {
		r = l.familyOf(key)
	}
	if r == nil || r.class == "not-a-variable" {
		return Classified{}, false
	}
	return Classified{r.class, r.harness, r.reason}, true
}

// Of names that differ only in case, Windows goes by the first in code-point order.
func (l lookup) passingRule(key string) (found *rule) {
	first := ""
	for i := range passing {
		for _, name := range passing[i].names {
			if len(name) == len(key) && l.keyOf(name) == key && (found == nil || name < first) {
				found, first = &passing[i].rule, name
			}
		}
	}
	return found
}
