package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/workspace"
)

func isQuiet(cmd *cobra.Command) bool {
	quiet, err := cmd.Flags().GetBool("quiet")
	return err == nil && quiet
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// note prints a hint or summary on stderr, unless --quiet is given.
func note(cmd *cobra.Command, format string, args ...any) {
	if !isQuiet(cmd) {
		fmt.Fprintln(cmd.ErrOrStderr(), diag.Printable(fmt.Sprintf(format, args...)))
	}
}

// printDiagnostics prints a list on stderr with repeats grouped. With --quiet it prints only errors.
func printDiagnostics(cmd *cobra.Command, list diag.List) {
	if isQuiet(cmd) {
		list = slices.DeleteFunc(slices.Clone(list), func(d diag.Diagnostic) bool { return d.Severity != diag.Error })
	}
	for _, line := range list.Grouped() {
		fmt.Fprintln(cmd.ErrOrStderr(), line)
	}
}

// noteGuessedRecipe says when a recipe is in use that the user did not choose.
func noteGuessedRecipe(cmd *cobra.Command, w *workspace.Workspace) {
	if w.Guessed {
		note(cmd, "using the recipe %s, since the project has its classes and fields", w.Recipe.File)
	}
}

// barDelay keeps the bar away from runs that are over before it could be read.
const barDelay = 500 * time.Millisecond

// progress draws a bar for each stage of a long run, on a terminal only.
type progress struct {
	out     io.Writer // nil to draw nothing
	started time.Time

	mu    sync.Mutex
	stage string
	bar   *progressbar.ProgressBar
}

func newProgress(cmd *cobra.Command) *progress {
	p := &progress{started: time.Now()}
	if !isQuiet(cmd) && isTerminal(cmd.ErrOrStderr()) {
		p.out = cmd.ErrOrStderr()
	}
	return p
}

func (p *progress) report(stage string, done, total int) {
	if p.out == nil || time.Since(p.started) < barDelay {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar == nil || p.stage != stage {
		p.clear()
		p.stage, p.bar = stage, progressbar.NewOptions(total,
			progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription(stage), progressbar.OptionShowCount(),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
}

// clear removes the bar, so that other output can follow.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Finish() // as above
	}
}
