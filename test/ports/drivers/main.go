// Answers the questions of ../protocol.ts with the module.
package main

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"log"
	"os"
	"strings"

	envrules "RULES"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// entries joins the words of each item with "=".
func entries(field string) (all []string) {
	for _, item := range strings.Fields(field) {
		var words []string
		for _, word := range strings.Split(item, ":") {
			words = append(words, string(must(hex.DecodeString(word[1:]))))
		}
		all = append(all, strings.Join(words, "="))
	}
	return all
}

func item(words ...string) string {
	for i, word := range words {
		words[i] = "x" + hex.EncodeToString([]byte(word))
	}
	return strings.Join(words, ":")
}

func answer(fields []string) string {
	if fields[0] == "detect" {
		return string(envrules.DetectAgent(entries(fields[1])))
	}
	if fields[0] == "classify" {
		if known, ok := envrules.Classify(entries(fields[1])[0]); ok {
			return "classify\t" + item(known.Class, known.Harness, known.Reason)
		}
		return "classify\t"
	}
	if fields[0] == "releases" {
		var releases []string
		for harness, release := range envrules.Releases {
			releases = append(releases, item(harness, release))
		}
		return "releases\t" + strings.Join(releases, " ")
	}
	options := envrules.Options{Agent: envrules.Agent(fields[1]), Platform: fields[3], Set: map[string]string{}}
	for _, policy := range strings.Fields(fields[2]) {
		options.Policies = append(options.Policies, envrules.Policy(policy))
	}
	for _, entry := range entries(fields[5]) {
		name, value, _ := strings.Cut(entry, "=")
		options.Set[name] = value
	}
	env := entries(fields[4])
	if fields[0] == "sanitize" {
		return verdicts(must(envrules.Sanitize(env, options)), must(envrules.Explain(env, options)))
	}
	overrides := envrules.Overrides{Keep: entries(fields[6]), Drop: entries(fields[7])}
	if fields[0] == "scrub" {
		os.Clearenv()
		for _, entry := range env {
			name, value, _ := strings.Cut(entry, "=")
			must(0, os.Setenv(name, value))
		}
		dropped := must(envrules.ScrubProcessEnv(options, overrides))
		return verdicts(os.Environ(), dropped)
	}
	var unset []string
	for _, word := range must(envrules.UnsetArgs(env, options, overrides)) {
		unset = append(unset, item(word))
	}
	clean := must(envrules.SanitizeWith(env, options, overrides))
	return verdicts(clean, must(envrules.ExplainWith(env, options, overrides))) + "\t" + strings.Join(unset, " ")
}

func verdicts(clean []string, why []envrules.Dropped) string {
	if clean == nil {
		log.Fatal("exec.Cmd would take nil for the whole environment")
	}
	var kept, dropped []string
	for _, entry := range clean {
		kept = append(kept, item(strings.SplitN(entry, "=", 2)...))
	}
	for _, d := range why {
		dropped = append(dropped, item(d.Name, d.Class, d.Reason))
	}
	return strings.Join(kept, " ") + "\t" + strings.Join(dropped, " ")
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		fmt.Println(answer(strings.Split(lines.Text(), "\t")))
	}
}
