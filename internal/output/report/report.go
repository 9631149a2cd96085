// Package report writes report.html, one page that needs no other file and no
// network. The data is embedded as JSON, and the scripts in page/ draw only
// what is on screen.
package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"io/fs"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/whatif"
	"github.com/unity2data/unity2data/internal/unity/project"
)

//go:embed page
var page embed.FS

// Export is what the report shows.
type Export struct {
	Project *project.Project
	Assets  []string       // the selected paths, sorted
	Recipe  *recipe.Recipe // nil if there is none
	Tables  []*table.Table
	Changes []whatif.Change // what --with replaced
	Invalid map[string]bool // the tables that break their schemas, by name
	// Diagnostics is called last, since reading colliders can find more.
	Diagnostics func() diag.List
}

// Write writes the report.
func Write(w io.Writer, e *Export) error {
	content := contentOf(e)
	// Marshal escapes <, >, & and U+2028, so no name can end the script element.
	data, err := json.Marshal(content)
	if err != nil {
		return fmt.Errorf("encoding the report's data: %w", err)
	}
	style, err := page.ReadFile("page/report.css")
	if err != nil {
		return err
	}
	script, err := bundle()
	if err != nil {
		return err
	}
	layout, err := template.ParseFS(page, "page/report.html")
	if err != nil {
		return err
	}
	return layout.Execute(w, struct {
		Title, Policy string
		Style         template.CSS
		Data, Script  template.JS
	}{content.Title, policy(style, script), template.CSS(style), template.JS(data), template.JS(script)})
}

// bundle joins the scripts into one. They only declare things, so their order does not matter.
func bundle() ([]byte, error) {
	names, err := fs.Glob(page, "page/*.js")
	if err != nil {
		return nil, err
	}
	script := bytes.NewBufferString("\n")
	for _, name := range names {
		source, err := page.ReadFile(name)
		if err != nil {
			return nil, err
		}
		script.Write(source)
	}
	return script.Bytes(), nil
}

// policy lets the browser use the page's own style and script, and nothing else.
func policy(style, script []byte) string {
	return fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; style-src %s; script-src %s",
		digest(style), digest(script))
}

func digest(source []byte) string {
	sum := sha256.Sum256(source)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
