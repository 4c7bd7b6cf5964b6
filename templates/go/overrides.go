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

func (l lookup) isAmong(items []string, key string) bool {
	return some(items, func(item string) bool {
		stem := strings.TrimSuffix(item, "*")
		return key == l.keyOf(item) || (stem != item && strings.HasPrefix(key, l.keyOf(stem)))
	})
}
