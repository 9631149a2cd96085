package externs

import (
	"cmp"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/interp"
)

// compareText orders two strings by their UTF-16 units. A comparison by culture is known only
// where the usual collation agrees with that, since a player's may be either.
func compareText(c *interp.Call, byCulture bool) interp.Value {
	x, y := c.Args[0], c.Args[1]
	switch {
	case x.IsNull() && y.IsNull():
		return c.Int(0)
	case x.IsNull():
		return c.Int(-1)
	case y.IsNull():
		return c.Int(1)
	case !c.Spend((len(x.Text()) + len(y.Text())) / bytesPerStep):
		return interp.Value{}
	}
	a, b := units(x.Text()), units(y.Text())
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	difference := len(a) - len(b)
	if len(a) > 0 && len(b) > 0 {
		difference = int(a[0]) - int(b[0])
	}
	if !byCulture || difference == 0 {
		return c.Int(int64(difference))
	}
	order := cmp.Compare(difference, 0)
	if first, second := collationRank(a), collationRank(b); first < 0 || second < 0 || cmp.Compare(first, second) != order {
		return c.Unknown("orders two texts in a way that depends on the player's culture")
	}
	return c.Int(int64(order))
}

// collationRank places the first character of a text, without its case. It is -1 for one that cultures differ on.
func collationRank(text []uint16) int {
	const order = " 0123456789abcdefghijklmnopqrstuvwxyz"
	switch {
	case len(text) == 0:
		return 0
	case text[0] >= 'A' && text[0] <= 'Z':
		return 1 + strings.IndexRune(order, rune(text[0]|0x20))
	case strings.ContainsRune(order, rune(text[0])):
		return 1 + strings.IndexRune(order, rune(text[0]))
	}
	return -1
}
