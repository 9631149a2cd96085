package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/inspect/show"
)

type showCommand struct {
	flags  workspace.Flags
	view   show.View
	format string
}

func newShowCommand() *cobra.Command {
	var c showCommand
	cmd := &cobra.Command{
		Use:   "show [PROJECT] ASSET",
		Short: "Print one resolved asset, with where its values came from",
		Long: `Print a prefab, .asset or scene with its variants and nested prefabs resolved.
Overrides and C# defaults are marked with their file and line. ASSET is a path,
a GUID, a unique short name, or a copy of an asset from outside the project.
--format yaml prints the file as it is stored, and a binary one as its text form.

With one argument, show is a git textconv. The file is resolved against the
project that holds it, else the one in or below the current folder. There, and
for a copy from outside, its path and line numbers are left out, and an
unreadable file is no failure.

Exit status: 0 if shown; 1 if the asset cannot be read; 2 if it could not run.`,
		Example: `  unity2data show MyGame Rifle
  unity2data show MyGame Arena.unity --overrides --type Weapon
  unity2data show MyGame Assets/Guns/Rifle.prefab --node Muzzle --format json
  git config diff.unity.textconv "unity2data show"`,
		Args:              takes(1, 2),
		ValidArgsFunction: assetCompletion(pathname.HoldsYAML),
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&c.view.Nodes, "node", nil, "only the GameObject with this name or `PATH`, and what is below it; repeatable")
	flags.StringArrayVar(&c.view.Types, "type", nil, "only objects of this `CLASS` or engine type, with subclasses; repeatable")
	flags.BoolVar(&c.view.Overrides, "overrides", false, "only the values that this file overrides")
	flags.BoolVar(&c.view.NoOrigins, "no-origins", false, "leave out the asset's path and all line numbers (default as a textconv)")
	formatFlag(cmd, &c.format, "text", "json", "yaml")
	recipeFlags(cmd, &c.flags)
	return cmd
}

func (c *showCommand) run(cmd *cobra.Command, args []string) error {
	project, typed := args[0], args[len(args)-1]
	file := pathname.OnDisk(typed)
	if len(args) == 1 {
		if !isRegularFile(file) || strings.HasSuffix(file, ".zip") || strings.HasSuffix(file, ".unitypackage") {
			return fmt.Errorf("%s is not an asset file; give one, or a project and an asset: %s PROJECT ASSET", file, cmd.CommandPath())
		}
		project = workspace.ProjectFor(file)
	}
	if isRegularFile(file) && c.format == "text" {
		if !cmd.Flags().Changed("no-origins") {
			// Git sets the variable for the programs that it starts.
			c.view.NoOrigins = len(args) == 1 || os.Getenv("GIT_EXEC_PATH") != "" || isStray(file, project)
		}
		if c.view.NoOrigins {
			return c.showForDiff(cmd, project, file)
		}
	}
	return c.showAsset(cmd, project, typed)
}

func isRegularFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// isStray reports whether a file is a copy, with no meta, from outside the project.
func isStray(file, project string) bool {
	absolute, _ := filepath.Abs(file) // without a current folder, nothing was found
	root, _ := filepath.Abs(pathname.OnDisk(project))
	inside, err := filepath.Rel(root, absolute)
	return !isRegularFile(file+".meta") && (err != nil || !filepath.IsLocal(inside))
}

// showForDiff overlays a file of the working tree too, so that both sides of a diff are read alike.
func (c *showCommand) showForDiff(cmd *cobra.Command, project, file string) error {
	if _, err := os.Stat(pathname.OnDisk(project)); project != "" && err != nil {
		return fmt.Errorf("%s: no such project", project) // a mistyped setting, which no revision causes
	}
	w, name, err := workspace.OpenForDiff(project, file, c.flags)
	if err != nil {
		return err
	}
	defer w.Close()
	asset, err := w.Project.Asset(name)
	if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
		data, _ := fs.ReadFile(w.Project.Tree().FS, name) // if this fails, the refusal says why
		return show.WriteUnreadable(cmd.OutOrStdout(), refusal, data)
	}
	return show.WriteText(cmd.OutOrStdout(), asset, c.view)
}

func (c *showCommand) showAsset(cmd *cobra.Command, project, typed string) error {
	w, name, err := c.open(project, typed)
	if err != nil {
		return err
	}
	defer w.Close()
	if !pathname.HoldsYAML(name) {
		return fmt.Errorf("%s is not a file of Unity objects; `unity2data refs` shows what uses it", name)
	}
	if c.format == "yaml" {
		return showStored(cmd, w, name)
	}
	asset, err := w.Project.Asset(name)
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), diag.Printable(err.Error()))
		return errFindings
	}
	if err := c.view.Check(asset); err != nil {
		return err
	}
	write := show.WriteText
	if c.format == "json" {
		write = show.WriteJSON
	}
	if err := write(cmd.OutOrStdout(), asset, c.view); err != nil {
		return err
	}
	printDiagnostics(cmd, slices.DeleteFunc(w.Diagnostics(), func(d diag.Diagnostic) bool { return d.File != name }))
	return nil
}

func showStored(cmd *cobra.Command, w *workspace.Workspace, name string) error {
	text, refusal := w.Project.Text(name)
	if refusal != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), diag.Printable(refusal.Error()))
		return errFindings
	}
	_, err := cmd.OutOrStdout().Write(text)
	return err
}

// open returns the project with the asset's name in it. A file that is not the project's is laid over it.
func (c *showCommand) open(project, typed string) (*workspace.Workspace, string, error) {
	file := pathname.OnDisk(typed)
	if project == "" && isRegularFile(file) {
		return workspace.OpenWithFile(project, file, c.flags)
	}
	w, err := workspace.OpenPath(project, "", c.flags)
	if err != nil {
		return nil, "", err
	}
	name, err := lookup.Asset(w.Project, typed, pathname.HoldsYAML)
	onDisk, _ := w.Project.Tree().NameOf(file)
	// A file that is really there wins over an asset that merely has its name.
	if isRegularFile(file) && (err != nil || name != pathname.Slash(typed) && name != strings.TrimSuffix(onDisk, ".meta")) {
		_ = w.Close() // it was only read
		return workspace.OpenWithFile(project, file, c.flags)
	}
	if err != nil {
		return nil, "", errors.Join(err, w.Close())
	}
	return w, name, nil
}
