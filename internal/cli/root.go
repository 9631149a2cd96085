// Package cli holds the commands. It is the only package that prints, or knows of exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// The exit statuses.
const (
	statusDone        = 0
	statusFindings    = 1
	statusCouldNotRun = 2
)

// errFindings ends a command that ran to the end, and has printed what it found wrong.
var errFindings = errors.New("findings")

// Main runs the command line and returns its exit status.
func Main(args []string, stdout, stderr io.Writer) int {
	collector{exporting: len(args) > 0 && args[0] == "convert"}.tune()
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(context.Background())
	switch {
	case err == nil:
		return statusDone
	case errors.Is(err, errFindings):
		return statusFindings
	}
	if mistakes, ok := errors.AsType[diag.List](err); ok {
		for _, mistake := range mistakes {
			fmt.Fprintln(stderr, diag.Printable(mistake.Error()))
		}
		return statusCouldNotRun
	}
	fmt.Fprint(stderr, "unity2data: ")
	for line := range strings.SplitSeq(strings.TrimSpace(err.Error()), "\n") {
		fmt.Fprintln(stderr, diag.Printable(strings.ReplaceAll(line, "\t", "  ")))
	}
	return statusCouldNotRun
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "unity2data",
		Short: "Read a Unity project without Unity, and write validated, Godot-ready data",
		Long: `unity2data reads prefabs, ScriptableObjects and C# without Unity, resolves
variants and references, computes stats from a recipe's formulas, and writes
validated JSON, Godot resources and reports.

Exit status: 0 done, perhaps with warnings; 1 findings; 2 could not run.`,
		Example: `  unity2data init MyGame             draft a recipe
  unity2data convert MyGame -o out   export it
  unity2data validate out            check the export
  unity2data diff v1.0 v1.1          see what changed for the player`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().BoolP("quiet", "q", false, "print no progress, summary, hints or warnings")
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(
		newConvertCommand(),
		newValidateCommand(),
		newDiffCommand(),
		newHistoryCommand(),
		newInitCommand(),
		newQueryCommand(),
		newShowCommand(),
		newExplainCommand(),
		newRefsCommand(),
	)
	return root
}

func explainFlagError(cmd *cobra.Command, err error) error {
	hint := ""
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		hint = wording.Hint("--"+unknown.GetSpecifiedName(), names)
	}
	if hint == "" {
		hint = "; see `" + cmd.CommandPath() + " --help`"
	}
	return fmt.Errorf("%w%s", err, hint)
}

// release is set by the linker in release builds.
var release string

// version returns the release, else what the Go tool recorded of the build.
func version() string {
	if release != "" {
		return release
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "unknown"
	}
	return info.Main.Version + " (" + info.GoVersion + ")"
}
