package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/inspect/explain"
)

type explainCommand struct {
	flags  workspace.Flags
	format string
}

func newExplainCommand() *cobra.Command {
	var c explainCommand
	cmd := &cobra.Command{
		Use:   "explain PROJECT TABLE/RECORD [FIELD]",
		Short: "Print the formula tree behind a value, down to file and line",
		Long: `Print how a record's field is computed: each formula with its numbers filled in,
down to the file and line of every input, or why the value is unknown. Without
FIELD, every field is explained.

RECORD is a record's name or id, or the name of the asset that it comes from.
TABLE/ can be left out, at the cost of computing every table.

Exit status: 0 if explained, even as unknown; 2 if it could not run.`,
		Example: `  unity2data explain MyGame weapons/Rifle fire_rate
  unity2data explain MyGame Rifle
  unity2data explain MyGame weapons/Rifle dps --set bonus_damage=5 --format json`,
		Args:              takes(2, 3),
		ValidArgsFunction: c.complete,
		RunE:              c.run,
	}
	formatFlag(cmd, &c.format, "text", "json")
	recipeFlags(cmd, &c.flags)
	withFlag(cmd, &c.flags.With)
	selectionFlags(cmd, &c.flags)
	return cmd
}

func (c *explainCommand) open(project string) (*workspace.Workspace, error) {
	w, err := workspace.OpenPath(project, "", c.flags)
	if err == nil && (w.Recipe == nil || len(w.Recipe.TableNames()) == 0) {
		return nil, errors.Join(errors.New("there is no recipe with tables, so nothing to explain; "+
			"give one with --recipe, or draft one with `unity2data init`"), w.Close())
	}
	return w, err
}

func (c *explainCommand) run(cmd *cobra.Command, args []string) error {
	w, err := c.open(args[0])
	if err != nil {
		return err
	}
	defer w.Close()
	noteGuessedRecipe(cmd, w)
	noteChanges(cmd, w)
	found, result, err := computeRecord(w, args[1])
	if err != nil {
		return err
	}
	field := ""
	if len(args) > 2 {
		if field, err = found.Field(args[2]); err != nil {
			return err
		}
	}
	explanation := explain.Of(found.Table, found.Record, field)
	if c.format == "json" {
		err = jsonfile.Write(cmd.OutOrStdout(), explanation)
	} else {
		_, err = fmt.Fprint(cmd.OutOrStdout(), explanation.Text())
	}
	unreadable := explanation.UnreadableFiles() // their diagnostics give the line, which a reason lacks
	printDiagnostics(cmd, slices.DeleteFunc(w.Diagnostics(result.Diagnostics...), func(d diag.Diagnostic) bool {
		return !slices.Contains(unreadable, d.File)
	}))
	return err
}

// computeRecord computes only the table that typed names, if it names one.
func computeRecord(w *workspace.Workspace, typed string) (lookup.Found, *recipe.Result, error) {
	needed := w.Recipe
	tableName, record := lookup.SplitTable(typed, needed.TableNames())
	if tableName != "" {
		needed = needed.Only(tableName)
	}
	result, err := w.RunRecipe(needed)
	if err != nil {
		return lookup.Found{}, nil, err
	}
	found, err := lookup.Record(result.Tables, record)
	return found, result, err
}

func (c *explainCommand) complete(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	w, err := c.open(args[0])
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	defer w.Close()
	var words []string
	switch tableName, _ := lookup.SplitTable(typed, w.Recipe.TableNames()); {
	case len(args) == 1 && tableName == "":
		for _, name := range w.Recipe.TableNames() {
			words = append(words, name+"/")
		}
		tables, directive := startingWith(typed, words)
		return tables, directive | cobra.ShellCompDirectiveNoSpace
	case len(args) == 1:
		if result, err := w.RunRecipe(w.Recipe.Only(tableName)); err == nil {
			for _, record := range result.Tables[0].Records {
				words = append(words, tableName+"/"+record.Name)
			}
		}
	case len(args) == 2:
		if found, _, err := computeRecord(w, args[1]); err == nil {
			words = found.Fields()
		}
	}
	return startingWith(typed, words)
}
