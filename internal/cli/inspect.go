package cli

import (
	"path"
	"strings"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/workspace"
)

// assetCompletion completes PROJECT, and then the paths and names of its wanted assets.
func assetCompletion(wanted func(path string) bool) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		w, err := workspace.OpenPath(args[0], "", workspace.Flags{Loaded: &recipe.Recipe{}})
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		defer w.Close()
		var words []string
		for _, name := range lookup.Assets(w.Project) {
			switch {
			case len(args) > 1 || !wanted(name) || !w.Project.Tree().Exported(name):
			case strings.Contains(typed, "/"):
				words = append(words, name)
			default:
				words = append(words, path.Base(name))
			}
		}
		return startingWith(typed, words)
	}
}

// startingWith returns the completions among words, each once.
func startingWith(typed string, words []string) ([]string, cobra.ShellCompDirective) {
	var found []string
	seen := map[string]bool{}
	for _, word := range words {
		if strings.HasPrefix(strings.ToLower(word), strings.ToLower(typed)) && word == diag.Printable(word) && !seen[word] {
			found, seen[word] = append(found, word), true
		}
	}
	return found, cobra.ShellCompDirectiveNoFileComp
}
