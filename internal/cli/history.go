package cli

import (
	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/compare/history"
	"github.com/unity2data/unity2data/internal/compare/render"
)

type historyCommand struct {
	request history.Request
	format  string
}

func newHistoryCommand() *cobra.Command {
	var c historyCommand
	cmd := &cobra.Command{
		Use:   "history TABLE/RECORD [FIELD]",
		Short: "Show a record's stats along the git commits that changed them",
		Long: `Show the commits that changed a record's stats, oldest first, with the edits
behind each. The record is followed by id through moves and renames, and the
working tree's recipe serves every commit.`,
		Example: `  unity2data history weapons/Rifle
  unity2data history weapons/Rifle dps -C MyGame --format html > dps.html`,
		Args: takes(1, 2),
		RunE: c.run,
	}
	projectFlag(cmd, &c.request.Dir)
	formatFlag(cmd, &c.format, "text", "markdown", "json", "html")
	recipeFlags(cmd, &c.request.Flags)
	return cmd
}

func (c *historyCommand) run(cmd *cobra.Command, args []string) error {
	bar := newProgress(cmd)
	c.request.Record, c.request.Progress = args[0], bar.report
	if len(args) > 1 {
		c.request.Field = args[1]
	}
	found, err := history.Follow(c.request)
	bar.clear()
	if err != nil {
		return err
	}
	printDiagnostics(cmd, found.Diagnostics)
	out, err := c.render(found, render.Options{Color: wantsColor(cmd)})
	if err != nil {
		return err
	}
	_, err = cmd.OutOrStdout().Write(out)
	return err
}

func (c *historyCommand) render(found *history.History, options render.Options) ([]byte, error) {
	switch c.format {
	case "markdown":
		return render.HistoryMarkdown(found), nil
	case "json":
		return render.HistoryJSON(found)
	case "html":
		return render.HistoryHTML(found)
	default:
		return render.HistoryText(found, options), nil
	}
}
