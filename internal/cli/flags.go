package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/workspace"
)

// takes checks a command's argument count, and shows its usage if that is off.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("too few arguments; usage: %s", cmd.UseLine())
		case len(args) > most:
			return fmt.Errorf("unexpected argument %q; usage: %s", args[most], cmd.UseLine())
		default:
			return nil
		}
	}
}

// choice is a flag that takes one of a few words.
type choice struct {
	chosen  *string
	allowed []string
}

func (c choice) String() string { return *c.chosen }
func (c choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice) Set(word string) error {
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("it takes %s%s", strings.Join(c.allowed, ", "), wording.Hint(word, c.allowed))
	}
	*c.chosen = word
	return nil
}

// formatFlag adds --format. The first format is the default.
func formatFlag(cmd *cobra.Command, format *string, formats ...string) {
	*format = formats[0]
	cmd.Flags().Var(choice{format, formats}, "format", "how to print the result")
	completeWith(cmd, "format", formats, cobra.ShellCompDirectiveNoFileComp)
}

func completeWith(cmd *cobra.Command, flag string, words []string, directive cobra.ShellCompDirective) {
	// This fails only for a flag that was never added, which any test of the command shows.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, directive)))
}

// switchFlag adds an on/off flag that stays nil unless it is given, so that the recipe decides.
func switchFlag(cmd *cobra.Command, target **bool, name, usage string) {
	cmd.Flags().BoolFunc(name, usage, func(text string) error {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("it takes true or false")
		}
		*target = &on
		return nil
	})
}

// recipeFlags adds the flags that choose a recipe and its assumptions.
func recipeFlags(cmd *cobra.Command, flags *workspace.Flags) {
	cmd.Flags().StringVar(&flags.Recipe, "recipe", "", "use the recipe in `FILE`, or a built-in one by name (default: the project's "+recipe.FileName+")")
	cmd.Flags().StringArrayVar(&flags.Set, "set", nil, "replace an assumption of the recipe, as `NAME=VALUE`; repeatable")
	switchFlag(cmd, &flags.PackageCache, "package-cache", "resolve through Library/PackageCache; =false to leave it out (default true)")
	completeWith(cmd, "recipe", recipe.BuiltinNames(), cobra.ShellCompDirectiveDefault)
}

// selectionFlags adds the flags that choose which assets count.
func selectionFlags(cmd *cobra.Command, flags *workspace.Flags) {
	cmd.Flags().StringArrayVar(&flags.Include, "include", nil, "only assets that match `GLOB`; repeatable")
	cmd.Flags().StringArrayVar(&flags.Exclude, "exclude", nil, "leave out assets that match `GLOB`; repeatable")
	switchFlag(cmd, &flags.Scenes, "scenes", "include .unity scenes")
}
