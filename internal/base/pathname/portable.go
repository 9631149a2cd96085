package pathname

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Windows counts superscripts as the digits of a port, and ignores spaces before the extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// IsDevice reports whether Windows takes a file name for a device, whatever its extension.
func IsDevice(name string) bool { return device.MatchString(name) }

// Folded is equal for names that some disks take as one.
func Folded(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

var globSpecials = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]", "{", "[{]", "}", "[}]", `\`, "?")

// LiteralGlob returns a glob for one path. It escapes with brackets, because a
// backslash in a typed glob is a separator.
func LiteralGlob(path string) string { return globSpecials.Replace(path) }
