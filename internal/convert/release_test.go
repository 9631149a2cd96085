package convert

import (
	"strings"
	"testing"
)

func TestWhatALaterReleaseMayAdd(t *testing.T) {
	const was = `{"records": [{"id": "a", "values": {"damage": 1, "range": null}, "unresolved": {"range": "it is random"}}]}`
	for _, c := range []struct {
		old, now string
		want     bool
	}{
		{`"id": "a"`, `"id": "a", "tag": 1`, true},
		{`it is random`, `Random.value is unknown`, true},
		{`"damage": 1`, `"damage": 2`, false},
		{`"damage": 1`, `"damage": 1, "speed": 3`, false},
		{`"id": "a", `, ``, false},
		{`}]`, `}, {}]`, false},
		{`{"records"`, `"records"`, false},
	} {
		if got := extends([]byte(strings.Replace(was, c.old, c.now, 1)), []byte(was)); got != c.want {
			t.Errorf("%s in place of %s: got %v", c.now, c.old, got)
		}
	}
}
