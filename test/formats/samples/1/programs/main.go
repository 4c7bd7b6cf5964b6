package main

import (
	"fmt"
	"strings"

	envrules "RULES"
)

func main() {
	agent := envrules.DetectAgent([]string{"npx", "@openai/codex"})
	env := []string{"CLAUDECODE=1", "CODEX_HOME=/c", "GH_TOKEN=t", "TZ=UTC"}
	options := envrules.Options{
		Agent:    agent,
		Policies: []envrules.Policy{envrules.Strict},
		Set:      map[string]string{"ADDED": "1"},
		Platform: "linux",
	}
	kept, err := envrules.Sanitize(env, options)
	dropped, _ := envrules.Explain(env, options)
	if err != nil || agent != envrules.Codex || dropped[0].Reason == "" {
		panic(err)
	}
	fmt.Print(envrules.RulesVersion, " ", agent)
	for _, entry := range kept {
		fmt.Print(" ", strings.Split(entry, "=")[0])
	}
	for _, one := range dropped {
		fmt.Print(" ", one.Name, ":", one.Class)
	}
	fmt.Println()
}
