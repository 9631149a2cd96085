package cli

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/inspect/refs"
	"github.com/unity2data/unity2data/internal/layout/describe"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

type refsCommand struct {
	flags  workspace.Flags
	broken bool
	format string
}

func newRefsCommand() *cobra.Command {
	var c refsCommand
	cmd := &cobra.Command{
		Use:   "refs PROJECT [ASSET|GUID]",
		Short: "List what uses an asset and what it uses, or find broken references",
		Long: `List what refers to an asset, and what it refers to, by file, line, object and
field. ASSET is the path, GUID or unique short name of any file, or the GUID of
one that is gone. With no ASSET, print an overview of the project.

--broken checks every reference, or those of ASSET. It tells deleted assets and
scripts from those of packages that are not checked out, which do not fail it.

Exit status: 0 if done; 1 if --broken finds a broken reference or a damaged
asset; 2 if it could not run.`,
		Example: `  unity2data refs MyGame
  unity2data refs MyGame Rifle.prefab
  unity2data refs MyGame 52b0c1e6a3d94f0e8b7a6c5d4e3f2a1b --format json
  unity2data refs MyGame --broken --format github`,
		Args:              takes(1, 2),
		ValidArgsFunction: assetCompletion(func(string) bool { return true }),
		RunE:              c.run,
	}
	cmd.Flags().BoolVar(&c.broken, "broken", false, "list broken references, and fail if there are any")
	formatFlag(cmd, &c.format, "text", "json", "github")
	recipeFlags(cmd, &c.flags)
	selectionFlags(cmd, &c.flags)
	return cmd
}

func (c *refsCommand) run(cmd *cobra.Command, args []string) error {
	if c.format == "github" && !c.broken {
		return errors.New("--format github annotates broken references, so it needs --broken")
	}
	w, err := workspace.OpenPath(args[0], "", c.flags)
	if err != nil {
		return err
	}
	defer w.Close()
	if w.Recipe != nil {
		printDiagnostics(cmd, w.Recipe.CheckLinks(w.Project))
	}
	// Scenes count unless --scenes=false says otherwise.
	scope := refs.Scope{Ignores: w.Options.Ignores, Has: func(name string) bool {
		return w.Selected(name) && (c.flags.Scenes == nil || *c.flags.Scenes || !project.IsScene(name))
	}}
	switch {
	case len(args) == 1 && c.broken:
		return c.check(cmd, w, scope)
	case len(args) == 1:
		overview := refs.OverviewOf(w.Project, scope)
		return c.print(cmd, overview, overview.Unsearched)
	}
	name, err := lookup.Asset(w.Project, args[1], func(name string) bool { return path.Ext(name) != "" })
	id, _ := w.Project.GUIDOf(name)
	switch {
	case err != nil && lookup.IsGUID(args[1]) && !c.broken:
		id = args[1]
	case err != nil:
		return err
	case c.broken:
		scope.Has = func(other string) bool { return other == name || strings.HasPrefix(other, name+"/") }
		return c.check(cmd, w, scope)
	}
	usage := refs.UsageOf(w.Project, name, id)
	return c.print(cmd, usage, usage.Unsearched)
}

func (c *refsCommand) print(cmd *cobra.Command, result interface{ Text() string }, unsearched []refs.Gap) error {
	if c.format == "json" {
		return jsonfile.Write(cmd.OutOrStdout(), result)
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), result.Text())
	noteUnsearched(cmd, unsearched)
	return err
}

func noteUnsearched(cmd *cobra.Command, gaps []refs.Gap) {
	const shown = 3
	files := make([]string, len(gaps))
	for i, gap := range gaps {
		files[i] = gap.File
	}
	if len(files) > 0 {
		note(cmd, "not searched, being unreadable: %s", describe.List(files, shown))
	}
}

// check also fails on a damaged asset, since its references cannot be vouched for.
func (c *refsCommand) check(cmd *cobra.Command, w *workspace.Workspace, scope refs.Scope) error {
	survey := refs.Take(w.Project, scope)
	damage := slices.DeleteFunc(w.Diagnostics(), func(d diag.Diagnostic) bool { return d.Severity != diag.Error || !scope.Has(d.File) })
	if c.format == "github" {
		top := annotationRoot(w)
		for _, d := range slices.Concat(survey.Diagnostics(), damage) {
			d.File = path.Join(top, d.File)
			fmt.Fprintln(cmd.OutOrStdout(), d.Annotation())
		}
		note(cmd, "%s", survey.Counts.Summary())
		noteUnsearched(cmd, survey.Unsearched)
	} else {
		if err := c.print(cmd, survey, survey.Unsearched); err != nil {
			return err
		}
		printDiagnostics(cmd, damage)
	}
	if survey.Counts.Broken+survey.Counts.Undecided > 0 || len(damage) > 0 {
		return errFindings
	}
	return nil
}

// annotationRoot returns where the project lies in its repository, since GitHub reads paths from the top.
func annotationRoot(w *workspace.Workspace) string {
	if dir := w.Project.Tree().Dir; dir != "" {
		if repository, err := source.OpenRepository(dir); err == nil {
			defer repository.Close()
			return repository.Prefix
		}
	}
	return "."
}
