package draft

import (
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// Coverage is how far one stat was found.
type Coverage struct {
	Stat                   string
	Known, Unknown, Absent int    // records
	Reason                 string // the commonest, of those for which it is unknown
}

// Coverage returns that of each column of the weapons.
func (d *Draft) Coverage() []Coverage {
	all := make([]Coverage, len(d.Weapons.Columns))
	for i, column := range d.Weapons.Columns {
		c, counts := Coverage{Stat: column.Name}, map[string]int{}
		for _, record := range d.Weapons.Records {
			switch cell := record.Cells[i]; {
			case cell.Unresolved() != "":
				c.Unknown++
				if counts[cell.Unresolved()]++; counts[cell.Unresolved()] > counts[c.Reason] {
					c.Reason = cell.Unresolved()
				}
			case cell.Value.Kind() == value.None:
				c.Absent++
			default:
				c.Known++
			}
		}
		all[i] = c
	}
	return all
}

// Advice says what to do about the records that lack the stat.
func (c Coverage) Advice() string {
	const width = 160
	var parts []string
	if c.Absent > 0 {
		parts = append(parts, "none in the code of "+strconv.Itoa(c.Absent))
	}
	if c.Unknown > 0 {
		parts = append(parts, "write a formula for "+strconv.Itoa(c.Unknown)+" unresolved: "+wording.Shorten(c.Reason, width))
	}
	return strings.Join(parts, "; ")
}
