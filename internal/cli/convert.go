package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/convert"
	"github.com/unity2data/unity2data/internal/convert/outdir"
)

type convertCommand struct {
	flags    workspace.Flags
	options  convert.Options
	revision string
	strict   bool
}

func newConvertCommand() *cobra.Command {
	var c convertCommand
	cmd := &cobra.Command{
		Use:   "convert PROJECT",
		Short: "Export a project as JSON, Godot resources and reports",
		Long: `Export a project: its resolved assets, the recipe's tables, and their Godot, CSV
and report forms. PROJECT is a folder, a .unitypackage or a .zip.

Exit status: 0 if done, perhaps with warnings; 1 if an asset is broken, a table
is invalid, or --check finds the export out of date; 2 if it could not run.`,
		Example: `  unity2data convert MyGame -o out
  unity2data convert MyGame --emit tables --set bonus_damage=5
  unity2data convert MyGame --rev v1.0 --include "Assets/Weapons/**"
  unity2data convert MyGame -o data --check`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&c.options.Dir, "out", "o", "unity2data-out", "write the export to `DIR`")
	flags.StringSliceVar(&c.flags.Emit, "emit", nil, "write only this `LIST` of "+strings.Join(recipe.Outputs(), ",")+"; by default "+strings.Join(recipe.Emitted(nil), ","))
	flags.StringVar(&c.revision, "rev", "", "read the git revision `REV`, with no checkout")
	flags.BoolVar(&c.strict, "strict", false, "fail on warnings too")
	flags.BoolVar(&c.options.Check, "check", false, "write nothing, and fail if DIR's data is out of date")
	switchFlag(cmd, &c.flags.Reachable, "reachable", "export only the assets that the tables reach")
	recipeFlags(cmd, &c.flags)
	withFlag(cmd, &c.flags.With)
	selectionFlags(cmd, &c.flags)
	completeWith(cmd, "emit", recipe.Outputs(), cobra.ShellCompDirectiveNoFileComp)
	return cmd
}

func (c *convertCommand) run(cmd *cobra.Command, path string) error {
	if c.options.Dir == "" {
		return errors.New("--out needs the name of a folder")
	}
	w, err := workspace.OpenPath(path, c.revision, c.flags)
	if err != nil {
		return err
	}
	defer w.Close()
	noteGuessedRecipe(cmd, w)
	noteChanges(cmd, w)
	result, err := c.convert(cmd, w)
	if err != nil {
		return err
	}
	if !c.options.Check && !isQuiet(cmd) {
		printTables(cmd.OutOrStdout(), result.Tables)
	}
	printDiagnostics(cmd, result.Diagnostics)
	errorCount, warnings := result.Diagnostics.Count(diag.Error), result.Diagnostics.Count(diag.Warning)
	failed := errorCount > 0 || c.strict && warnings > 0
	if c.options.Check {
		failed = c.printStaleness(cmd, result.Files, result.Age) || failed
	} else {
		c.printSummary(cmd, result)
	}
	if w.Recipe == nil {
		note(cmd, "there is no recipe, so no tables; `unity2data init` drafts one from the project's classes")
	}
	if c.strict && warnings > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "--strict: failing on %s\n", wording.Count(warnings, "warning"))
	}
	if failed {
		return errFindings
	}
	return nil
}

// convert turns Ctrl-C into a clean stop. A second one ends the process at once.
func (c *convertCommand) convert(cmd *cobra.Command, w *workspace.Workspace) (*convert.Result, error) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	bar := newProgress(cmd)
	defer bar.clear()
	c.options.Dir, c.options.Progress = pathname.OnDisk(c.options.Dir), bar.report
	result, err := convert.Run(ctx, w, c.options)
	if errors.Is(err, context.Canceled) {
		return nil, fmt.Errorf("interrupted; %s is as it was", c.options.Dir)
	}
	return result, err
}

func (c *convertCommand) printSummary(cmd *cobra.Command, result *convert.Result) {
	records := 0
	for _, t := range result.Tables {
		records += len(t.Records)
	}
	files := result.Files
	note(cmd, "%s: %s, %s in %s; %s written, %d unchanged, %d removed; %s, %s", c.options.Dir,
		wording.Count(result.Assets, "asset"), wording.Count(records, "record"), wording.Count(len(result.Tables), "table"),
		wording.Count(len(files.Added)+len(files.Changed), "file"), files.Unchanged, len(files.Removed),
		wording.Count(result.Diagnostics.Count(diag.Error), "error"), wording.Count(result.Diagnostics.Count(diag.Warning), "warning"))
}

// printStaleness lists the files that --check found out of date, and reports whether there are any.
func (c *convertCommand) printStaleness(cmd *cobra.Command, files outdir.Summary, age convert.Age) bool {
	const shown = 20
	if files.UpToDate() {
		note(cmd, "%s is up to date", c.options.Dir)
		return false
	}
	out := cmd.OutOrStdout()
	for _, group := range []struct {
		state string
		paths []string
	}{{"changed", files.Changed}, {"missing", files.Added}, {"left over", files.Removed}} {
		for _, path := range group.paths[:min(shown, len(group.paths))] {
			fmt.Fprintf(out, "%s: %s\n", group.state, diag.Printable(path))
		}
		if rest := len(group.paths) - shown; rest > 0 {
			fmt.Fprintf(out, "%s: %d more\n", group.state, rest)
		}
	}
	why := map[convert.Age]string{
		convert.Older:     ", and an older unity2data wrote it",
		convert.OnlyOlder: " only because an older unity2data wrote it: its tables and assets still hold",
	}[age]
	fmt.Fprintf(out, "%s is out of date%s; run the same command without --check\n", diag.Printable(c.options.Dir), why)
	return true
}
