package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/render"
	"github.com/unity2data/unity2data/internal/compare/versions"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

type diffCommand struct {
	request versions.Request
	format  string
	all     bool
}

func newDiffCommand() *cobra.Command {
	var c diffCommand
	cmd := &cobra.Command{
		Use:   "diff OLD [NEW]",
		Short: "Show which stats changed between two versions, and which edit did it",
		Long: `Compare the tables of two versions or, with no recipe, every resolved field.

OLD and NEW are each a project, an archive, an export folder or a table file, or
else a git revision of the project that -C names. NEW defaults to the working
tree. A..B and A...B name both, as in git.

--with changes NEW in memory. With no OLD, or with only a project, that project
is compared with itself.

Exit status: 0 if done; 1 if a gate fails or the new side has errors; 2 if it
could not run.`,
		Example: `  unity2data diff HEAD
  unity2data diff v1.0 v1.1 -C MyGame --format markdown
  unity2data diff origin/main...HEAD --max-change 15% --format github
  unity2data diff old-export MyGame --assets
  unity2data diff MyGame --with 'Rifle.prefab:damage=36'`,
		Args: takes(0, 2),
		RunE: c.run,
	}
	flags := cmd.Flags()
	projectFlag(cmd, &c.request.Dir)
	flags.BoolVar(&c.request.Assets, "assets", false, "compare every resolved field, even if there is a recipe")
	flags.Func("max-change", "fail if a stat changes by more than `PERCENT`, such as 15%", func(text string) error {
		percent, err := recipe.ParsePercent(text)
		c.request.MaxChange = &percent
		return err
	})
	flags.BoolVar(&c.request.AnyChange, "exit-code", false, "fail on any change but a move or rename")
	switchFlag(cmd, &c.request.FailOnUncovered, "fail-on-uncovered", "fail on edits to code and data that no table measures")
	flags.StringVar(&c.request.GroupBy, "group-by", "", "sum up the changes by the values of `COLUMN`, as patch notes do")
	flags.BoolVar(&c.all, "all", false, "list every change, however long the output")
	formatFlag(cmd, &c.format, "text", "markdown", "json", "github", "html")
	recipeFlags(cmd, &c.request.Flags)
	withFlag(cmd, &c.request.With)
	selectionFlags(cmd, &c.request.Flags)
	return cmd
}

// projectFlag adds -C, which names the project whose revisions are read.
func projectFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVarP(dir, "project", "C", ".", "read revisions and the working tree of `PROJECT`")
	completeWith(cmd, "project", nil, cobra.ShellCompDirectiveFilterDirs)
}

// wantsColor follows the NO_COLOR convention.
func wantsColor(cmd *cobra.Command) bool {
	return isTerminal(cmd.OutOrStdout()) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func (c *diffCommand) nameSides(cmd *cobra.Command, args []string) error {
	r := &c.request
	switch tries := len(r.With) > 0; {
	case len(args) == 2:
		r.Old, r.New = args[0], args[1]
	case len(args) == 0 && tries:
		if _, err := os.Stat(pathname.OnDisk(r.Dir)); err != nil {
			return err
		}
		r.Old, r.New = r.Dir, r.Dir
	case len(args) == 0:
		return takes(1, 2)(cmd, args)
	case tries && !cmd.Flags().Changed("project") && versions.IsProject(args[0]):
		r.Old, r.New = args[0], args[0]
	default:
		r.Old = args[0]
	}
	return nil
}

func (c *diffCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.nameSides(cmd, args); err != nil {
		return err
	}
	report, err := versions.Compare(c.request)
	if err != nil {
		return err
	}
	printDiagnostics(cmd, report.Diagnostics)
	out, err := c.render(report, render.Options{Color: wantsColor(cmd), All: c.all})
	if err != nil {
		return err
	}
	if _, err := cmd.OutOrStdout().Write(out); err != nil {
		return err
	}
	if report.Failed() {
		return errFindings
	}
	return nil
}

func (c *diffCommand) render(report *diff.Report, options render.Options) ([]byte, error) {
	switch c.format {
	case "markdown":
		return render.Markdown(report, options), nil
	case "json":
		return render.JSON(report)
	case "github":
		return render.GitHub(report, options), nil
	case "html":
		return render.HTML(report)
	default:
		return render.Text(report, options), nil
	}
}
