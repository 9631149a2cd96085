package browsertest

import (
	"errors"
	"os"
	"testing"
)

// chromium speaks the DevTools protocol.
type chromium struct{ *connection }

func startChromium(t *testing.T) driver {
	t.Helper()
	program := find(t, "CHROMIUM", "chromium", "chromium-browser", "google-chrome")
	args := []string{
		"--headless", "--remote-debugging-port=0", "--disable-gpu", "--no-first-run", "--user-data-dir=" + profileDir(t),
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
	}
	if os.Geteuid() == 0 { // Chromium refuses to sandbox root
		args = append(args, "--no-sandbox")
	}
	c := chromium{launch(t, "", "Browser.close", program, append(args, "about:blank")...)}
	var tab struct{ TargetID, SessionID string }
	err := c.call("Target.createTarget", params{"url": "about:blank"}, &tab)
	err = errors.Join(err, c.call("Target.attachToTarget", params{"targetId": tab.TargetID, "flatten": true}, &tab))
	c.session = tab.SessionID
	if err := errors.Join(err, c.call("Page.enable", params{}, nil)); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c chromium) navigate(address string) error {
	const loaded = "Page.loadEventFired"
	clear(c.events)
	err := c.call("Page.navigate", params{"url": address}, nil)
	if err == nil && !c.events[loaded] {
		_, err = c.readUntil(func(m message) bool { return m.Method == loaded })
	}
	return err
}

func (c chromium) resize(width int) error {
	return c.call("Emulation.setDeviceMetricsOverride", params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}, nil)
}

func (c chromium) evaluate(expression string) (string, error) {
	var answer struct {
		Result           struct{ Value, Description string }
		ExceptionDetails *struct{}
	}
	err := c.call("Runtime.evaluate", params{"expression": expression, "awaitPromise": true}, &answer)
	if answer.ExceptionDetails != nil {
		err = errors.New(answer.Result.Description)
	}
	return answer.Result.Value, err
}

func (c chromium) press(key Key) error {
	code := map[Key]int{Tab: 9, Enter: 13, Escape: 27, Space: 32, PageDown: 34, ArrowLeft: 37, ArrowUp: 38}[key]
	text := map[Key]string{Enter: "\r", Space: " "}[key]
	return errors.Join(
		c.call("Input.dispatchKeyEvent", params{"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "text": text}, nil),
		c.call("Input.dispatchKeyEvent", params{"type": "keyUp", "key": key, "windowsVirtualKeyCode": code}, nil))
}

func (c chromium) click(x, y int) error {
	event := func(kind string) error {
		return c.call("Input.dispatchMouseEvent", params{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}, nil)
	}
	return errors.Join(event("mousePressed"), event("mouseReleased"))
}

func (c chromium) screenshot() ([]byte, error) {
	var answer struct{ Data []byte }
	err := c.call("Page.captureScreenshot", params{}, &answer)
	return answer.Data, err
}
