package cli

import (
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/inspect/query"
	"github.com/unity2data/unity2data/internal/output/sheet"
)

type queryCommand struct {
	flags            workspace.Flags
	question         query.Question
	format, revision string
}

func newQueryCommand() *cobra.Command {
	var c queryCommand
	cmd := &cobra.Command{
		Use:   "query PROJECT CLASS|TABLE",
		Short: "Filter, sort and sum up the objects of a class or the records of a table",
		Long: `List the objects of a class or engine type, which needs no recipe, or the records
of one of the recipe's tables. Nothing is written.

The flags take formulas, in which a bare name is a field or column. count, sum,
mean, median, min, max, outlier and zscore look across records.

Exit status: 0 if answered; 1 if a broken asset bears on the answer; 2 if it
could not run.`,
		Example: `  unity2data query MyGame Rigidbody --where 'mass > 10'
  unity2data query MyGame weapons --where 'damage > 20' --sort -dps --limit 2
  unity2data query MyGame weapons --where 'outlier(dps)' --select 'dps, zscore(dps)'
  unity2data query MyGame Item --group-by rarity --select 'count(), cost = mean(price)'`,
		Args:              takes(2, 2),
		ValidArgsFunction: c.complete,
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&c.question.Where, "where", nil, "keep the records that meet `CONDITION`; repeatable")
	flags.StringArrayVar(&c.question.Select, "select", nil, "show this `LIST` of formulas, each perhaps as NAME=FORMULA (default: every field)")
	flags.StringArrayVar(&c.question.Sort, "sort", nil, "order by this `LIST` of formulas; a minus before one reverses it")
	flags.StringArrayVar(&c.question.GroupBy, "group-by", nil, "give one row for each value of this `LIST` of formulas")
	flags.Func("limit", "show only the first `N` rows", func(text string) error {
		limit, err := strconv.Atoi(text)
		if c.question.Limit = &limit; err != nil || limit < 0 {
			return errors.New("it takes a whole number from 0")
		}
		return nil
	})
	flags.BoolVar(&c.question.Nested, "nested", false, "also list the copies of a class's objects inside other prefabs")
	flags.StringVar(&c.revision, "rev", "", "read the git revision `REV`, with no checkout")
	formatFlag(cmd, &c.format, "text", "json", "csv", "markdown")
	recipeFlags(cmd, &c.flags)
	withFlag(cmd, &c.flags.With)
	selectionFlags(cmd, &c.flags)
	return cmd
}

func (c *queryCommand) run(cmd *cobra.Command, args []string) error {
	w, err := workspace.OpenPath(args[0], c.revision, c.flags)
	if err != nil {
		return err
	}
	defer w.Close()
	if w.Guessed && w.Recipe.Only(args[1]) != nil {
		noteGuessedRecipe(cmd, w)
	}
	noteChanges(cmd, w)
	c.question.From, c.question.Narrow = args[1], c.format == "text"
	answer, err := query.Ask(w, c.question)
	if err != nil {
		return err
	}
	if err := c.print(cmd.OutOrStdout(), answer); err != nil {
		return err
	}
	printDiagnostics(cmd, answer.Diagnostics)
	if c.format == "text" {
		note(cmd, "%s", answer.Summary())
	}
	if answer.Diagnostics.Count(diag.Error) > 0 {
		return errFindings
	}
	return nil
}

func (c *queryCommand) print(out io.Writer, answer *query.Answer) error {
	var text string
	switch c.format {
	case "csv":
		return sheet.OfTable(answer.Sheet()).Write(out)
	case "json":
		text = string(answer.Table.JSON())
	case "markdown":
		text = answer.Markdown()
	default:
		text = answer.Text()
	}
	_, err := io.WriteString(out, text)
	return err
}

func (c *queryCommand) complete(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	w, err := workspace.OpenPath(args[0], c.revision, c.flags)
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	defer w.Close()
	var words []string
	if len(args) == 1 {
		if words = w.Project.Code().KnownNames(); w.Recipe != nil {
			words = slices.Concat(w.Recipe.TableNames(), words)
		}
	}
	return startingWith(typed, words)
}
