package refs

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/unityyaml"
)

//go:embed known.txt
var knownFiles string

// knownName names a class or file of a common package, or returns "".
func knownName(target Target) string {
	if class, ok := csharp.PackageScript(target.GUID, target.ID); ok {
		return class
	}
	_, rest, _ := strings.Cut(knownFiles, "\n"+target.GUID+" ")
	name, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(name)
}

// isToolPackage reports whether a package serves only the editor, so that no asset refers to it.
func isToolPackage(name string) bool {
	return startsWithAny(name, "com.unity.ide.", "com.unity.toolchain.", "com.unity.sysroot", "com.unity.nuget.", "com.unity.ext.",
		"com.unity.test-framework", "com.unity.collab-proxy", "com.unity.multiplayer.center", "com.unity.feature.development",
		"com.unity.package-manager-ui")
}

// isInterfacePackage reports whether a package holds only components, which
// knownName or their style of fields gives away.
func isInterfacePackage(name string) bool {
	return name == "com.unity.ugui" || name == "com.unity.textmeshpro"
}

func startsWithAny(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// fieldStyle is how the fields that a script stores are named.
type fieldStyle uint8

const (
	noFields    fieldStyle = iota
	unityStyle             // m_ on every one, or a volume's overridable settings
	customStyle            // anything else
)

// styleOf looks at a MonoBehaviour's own keys, which follow those that every script has.
func styleOf(body unityyaml.Node) fieldStyle {
	style, own := noFields, false
	for child := range body.Children() {
		switch key := child.Key(); {
		case key == "m_Script":
			own = true
		case !own, key == "m_Name", key == "m_EditorClassIdentifier", key == "references", key == "serializedVersion":
		case child.Get("m_OverrideState").Kind() != unityyaml.Absent, child.Get("overrideState").Kind() != unityyaml.Absent:
			return unityStyle
		case !strings.HasPrefix(key, "m_"):
			style = customStyle
		case style == noFields:
			style = unityStyle
		}
	}
	return style
}
