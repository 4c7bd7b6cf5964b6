package envrules

import (
	"fmt"
	"strings"
)

// Overrides are the caller's own verdicts. An item is a name, or a prefix that ends in "*".
type Overrides struct {
	// Keep passes whatever the rules and Drop say.
	Keep []string
	// Drop goes too. Nothing else removes a restriction.
	Drop []string
}

func (o Overrides) check() error {
	if err := checkItems("Keep", o.Keep); err != nil {
		return err
	}
	return checkItems("Drop", o.Drop)
}

func checkItems(field string, items []string) error {
	for _, item := range items {
		// A comma or a space is a list that was not split.
		if item != "" && !strings.ContainsAny(strings.TrimSuffix(item, "*"), "*=, ") {
			continue
		}
		// A misplaced assignment holds a value.
		if name, _, isAssignment := strings.Cut(item, "="); isAssignment {
			item = name + "=..."
		}
		return fmt.Errorf(`%s takes names, or prefixes that end in "*", and not %q`, field, item)
	}
	return nil
}

// A matcher is the items of Keep or Drop, by key.
type matcher struct {
	items map[string]bool
	// A long list has few lengths of prefixes, so the time for a key doesn't grow with the list.
	prefixLengths []int
}

func (l lookup) matcherOf(items []string) matcher {
	m := matcher{items: make(map[string]bool, len(items))}
	for _, item := range items {
		m.items[l.keyOf(item)] = true
		if strings.HasSuffix(item, "*") && !contains(m.prefixLengths, len(item)-1) {
			m.prefixLengths = append(m.prefixLengths, len(item)-1)
		}
	}
	return m
}

func (m matcher) matches(key string) bool {
	return m.items[key] || some(m.prefixLengths, func(length int) bool {
		return length <= len(key) && m.items[key[:length]+"*"]
	})
}
