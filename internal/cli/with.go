package cli

import (
	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// withFlag adds --with.
func withFlag(cmd *cobra.Command, changes *[]string) {
	cmd.Flags().StringArrayVar(changes, "with", nil,
		"try a `CHANGE` in memory: ASSET:FIELD=VALUE for a stored value, or NAME=VALUE for an assumption; repeatable")
}

// noteChanges shows what each --with was taken to mean.
func noteChanges(cmd *cobra.Command, w *workspace.Workspace) {
	for _, c := range w.Changes {
		note(cmd, "%s", describe.Change(c))
	}
}
