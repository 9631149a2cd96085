// Package browsertest opens pages in headless Chromium and Firefox, and uses them
// with real key presses and clicks.
package browsertest

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// The widths of the screens that Each tries.
const (
	Desktop = 1280
	Phone   = 390
	height  = 800
)

// patience bounds each step, generously, since a busy machine starts a browser slowly.
const patience = 3 * time.Minute

// Key is a key that is no character.
type Key string

// The keys, by their names in the DOM.
const (
	Tab       Key = "Tab"
	Enter     Key = "Enter"
	Escape    Key = "Escape"
	Space     Key = " "
	PageDown  Key = "PageDown"
	ArrowLeft Key = "ArrowLeft"
	ArrowUp   Key = "ArrowUp"
)

// driver is a browser's one tab, through that browser's protocol.
type driver interface {
	navigate(address string) error
	resize(width int) error
	// evaluate awaits an expression that gives a string.
	evaluate(expression string) (string, error)
	press(Key) error
	click(x, y int) error
	screenshot() ([]byte, error)
}

// Page is a tab. Its methods fail the test if the browser does not answer.
type Page struct {
	Width  int
	t      *testing.T
	driver driver
}

// Each runs a test in both browsers at both widths. It skips a browser that is
// not installed, unless UNITY2DATA_REQUIRE_TOOLS is set.
func Each(t *testing.T, test func(*testing.T, *Page)) {
	for _, browser := range []struct {
		name  string
		start func(*testing.T) driver
	}{{"chromium", startChromium}, {"firefox", startFirefox}} {
		t.Run(browser.name, func(t *testing.T) {
			d := browser.start(t)
			for name, width := range map[string]int{"desktop": Desktop, "phone": Phone} {
				t.Run(name, func(t *testing.T) {
					p := &Page{Width: width, t: t, driver: d}
					p.check(d.resize(width))
					test(t, p)
				})
			}
		})
	}
}

// Run is t.Run, with a Page that fails the subtest.
func (p *Page) Run(name string, test func(*testing.T, *Page)) {
	p.t.Run(name, func(t *testing.T) { test(t, &Page{Width: p.Width, t: t, driver: p.driver}) })
}

func (p *Page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Open saves a page as a file and loads it.
func (p *Page) Open(html string) {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), "page.html")
	p.check(os.WriteFile(file, []byte(html), 0o644))
	p.check(p.driver.navigate((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()))
}

// Reopen loads the page's present address afresh, as following a link to it would.
func (p *Page) Reopen() {
	p.t.Helper()
	var address string
	p.check(json.Unmarshal([]byte(p.Eval("location.href")), &address))
	p.check(p.driver.navigate("about:blank"))
	p.check(p.driver.navigate(address))
}

// Eval returns the value of a JavaScript expression as JSON. It may use await.
func (p *Page) Eval(expression string) string {
	p.t.Helper()
	text, err := p.driver.evaluate("(async () => JSON.stringify((" + expression + ") ?? null))()")
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

// Want fails the test unless an expression comes to have a value, given as JSON.
// It looks several times, since scrolling and going back take a while.
func (p *Page) Want(expression, want string) {
	p.t.Helper()
	const tries, pause = 100, 50 * time.Millisecond
	got := p.Eval(expression)
	for i := 0; i < tries && got != want; i++ {
		time.Sleep(pause)
		got = p.Eval(expression)
	}
	if got != want {
		p.t.Errorf("%s\n got %s\nwant %s", expression, got, want)
	}
}

// Press presses keys in turn.
func (p *Page) Press(keys ...Key) {
	p.t.Helper()
	for _, key := range keys {
		p.check(p.driver.press(key))
	}
}

// Click scrolls to the element that an expression gives, and clicks the middle of its first line.
func (p *Page) Click(element string) {
	p.t.Helper()
	var at [2]float64
	p.check(json.Unmarshal([]byte(p.Eval(`((node) => {
		node.scrollIntoView({ block: "center", inline: "end" });
		const [box] = node.getClientRects();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+element+`)`)), &at))
	p.check(p.driver.click(int(at[0]), int(at[1])))
}

// Screenshot saves what is on screen as a PNG in the test's artifacts, which `go test -artifacts` keeps.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	image, err := p.driver.screenshot()
	p.check(err)
	p.check(os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), image, 0o644))
}
