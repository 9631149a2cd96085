package browsertest

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// firefox speaks WebDriver BiDi.
type firefox struct {
	*connection
	tab string
}

// offline keeps Firefox from calling any host.
const offline = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func startFirefox(t *testing.T) driver {
	t.Helper()
	program, profile := find(t, "FIREFOX", "firefox", "firefox-esr"), profileDir(t)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(offline), 0o644); err != nil {
		t.Fatal(err)
	}
	c := launch(t, "/session", "browser.close", program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	var tab struct{ Context string }
	if err := errors.Join(c.call("session.new", params{"capabilities": params{}}, nil), c.call("browsingContext.create", params{"type": "tab"}, &tab)); err != nil {
		t.Fatal(err)
	}
	return firefox{c, tab.Context}
}

func (f firefox) navigate(address string) error {
	return f.call("browsingContext.navigate", params{"context": f.tab, "url": address, "wait": "complete"}, nil)
}

func (f firefox) resize(width int) error {
	return f.call("browsingContext.setViewport", params{"context": f.tab, "viewport": params{"width": width, "height": height}}, nil)
}

func (f firefox) evaluate(expression string) (string, error) {
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", params{"expression": expression, "awaitPromise": true, "target": params{"context": f.tab}}, &answer)
	if answer.ExceptionDetails != nil {
		err = errors.New(answer.ExceptionDetails.Text)
	}
	return answer.Result.Value, err
}

func (f firefox) perform(device string, actions ...params) error {
	return f.call("input.performActions", params{"context": f.tab, "actions": []params{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (f firefox) press(key Key) error {
	code := map[Key]string{Tab: "\uE004", Enter: "\uE006", Escape: "\uE00C", Space: " ", PageDown: "\uE00F", ArrowLeft: "\uE012", ArrowUp: "\uE013"}[key]
	return f.perform("key", params{"type": "keyDown", "value": code}, params{"type": "keyUp", "value": code})
}

func (f firefox) click(x, y int) error {
	return f.perform("pointer", params{"type": "pointerMove", "x": x, "y": y}, params{"type": "pointerDown", "button": 0}, params{"type": "pointerUp", "button": 0})
}

func (f firefox) screenshot() ([]byte, error) {
	var answer struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", params{"context": f.tab}, &answer)
	return answer.Data, err
}
