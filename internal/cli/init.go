package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/draft"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func newInitCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "init PROJECT",
		Short: "Draft a recipe for a project's weapons",
		Long: `Find a project's weapons by what their code does, and write a recipe that gives
their stats at level 1 and converts as it stands. The C# behind each formula is
quoted above it; what the C# leaves open is unresolved, with the reason.

No file is ever overwritten. An archive needs -o.`,
		Example: `  unity2data init MyGame
  unity2data init Guns.unitypackage -o guns.yaml`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error { return runInit(cmd, args[0], out) },
	}
	cmd.Flags().StringVarP(&out, "out", "o", "", "write the recipe to `FILE` (default: "+recipe.FileName+" in the project root)")
	return cmd
}

func runInit(cmd *cobra.Command, path, out string) error {
	tree, err := source.Open(pathname.OnDisk(path), source.Options{})
	if err != nil {
		return err
	}
	defer tree.Close()
	file, next := pathname.OnDisk(out), "unity2data convert "+shellWord(path)
	switch {
	case out != "":
		next += " --recipe " + shellWord(out)
	case tree.Dir == "":
		return fmt.Errorf("%s is an archive, so it cannot take a recipe; name a file with -o", tree.Name)
	default:
		file = nearPath(filepath.Join(tree.Dir, recipe.FileName))
	}
	if _, err := os.Lstat(file); err == nil {
		return alreadyThere(file)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		return err
	}
	d := draft.Write(p)
	if err := createFile(file, d.Text); err != nil {
		return err
	}
	printDraft(cmd, file, d)
	note(cmd, "next: %s", next)
	return nil
}

func alreadyThere(file string) error {
	return fmt.Errorf("%s exists, and init never overwrites; remove it, or name another file with -o", file)
}

// createFile writes a new file, whole or not at all.
func createFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return fmt.Errorf("writing the recipe: %w", err)
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return alreadyThere(name)
	} else if err != nil {
		return fmt.Errorf("writing the recipe: %w; name another file with -o", err)
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return fmt.Errorf("writing the recipe: %w", errors.Join(err, os.Remove(name)))
	}
	return nil
}

// nearPath shortens a path that lies below the working folder.
func nearPath(path string) string {
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
			return relative
		}
	}
	return path
}

// shellWord quotes an argument that has spaces, in the way that every common shell reads.
func shellWord(word string) string {
	if strings.ContainsAny(word, " &()';") {
		return `"` + word + `"`
	}
	return word
}

func printDraft(cmd *cobra.Command, file string, d *draft.Draft) {
	if d.Weapons == nil {
		note(cmd, "wrote %s, with no weapons: no stored object has code that fires or hurts on a timer", file)
		if d.Gap != nil {
			note(cmd, "some may be in files that cannot be read; for one, %s", d.Gap.Why.Text)
		}
	} else {
		note(cmd, "wrote %s: %s from %s", file, wording.Count(len(d.Weapons.Records), "weapon"), wording.Shorten(strings.Join(d.Weapons.Each, ", "), 100))
		var rows [][]string
		for _, c := range d.Coverage() {
			rows = append(rows, []string{c.Stat, fmt.Sprintf("%d of %d", c.Known, len(d.Weapons.Records)), c.Advice()})
		}
		for _, line := range wording.Columns(rows) {
			note(cmd, "  %s", line)
		}
	}
	if d.Offered+d.ThirdParty > 0 {
		note(cmd, "commented out: %s, %s", wording.Count(d.Offered, "other table"), wording.Count(d.ThirdParty, "exclude"))
	}
}
