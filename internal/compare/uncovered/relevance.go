package uncovered

// This file tells game data from art, wiring and the editor's own state.

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// What a field's or a class's name says of it. Both lists are short, as a wrong entry hides an edit.
var (
	presentationName = regexp.MustCompile(`(?i)fade|volume|alpha$|opacity|font|shake|sfx|vfx|audio|music|sound|camera|sprite`)
	wordingName      = regexp.MustCompile(`(?i)dialog|text|line$|lines$|descr|title|tooltip|message|label|story|hint|caption|^_?name$|displayname`)
)

func isSettings(path string) bool {
	name, inside := strings.CutPrefix(path, "ProjectSettings/")
	return inside && slices.Contains([]string{"TimeManager.asset", "DynamicsManager.asset", "Physics2DSettings.asset"}, name)
}

// isEditorSetting reports whether a physics setting only says how the editor draws, or how work is shared out.
func isEditorSetting(field string) bool {
	return slices.ContainsFunc([]string{"Color", "Show", "Gizmo", "JobOptions", "AABBScale"}, func(word string) bool { return strings.Contains(field, word) })
}

// isGameData reports whether an object's fields may decide how the game plays.
func isGameData(o *project.Object) bool {
	if o.IsScript() {
		return isGameScript(o) && !presentationName.MatchString(o.Type())
	}
	switch o.Type() {
	case "Rigidbody", "Rigidbody2D", "CharacterController", "NavMeshAgent", "WheelCollider", "ConstantForce", "ConstantForce2D":
		return true
	}
	isShape := slices.Contains([]string{"Box", "Sphere", "Capsule", "Circle"}, strings.TrimSuffix(strings.TrimSuffix(o.Type(), "2D"), "Collider"))
	isInWorld := o.GameObject() == o && o.Transform() != nil && o.Transform().Type() != "RectTransform"
	// Beside a script a shape is a hitbox or a trigger's range. Any other is that of scenery.
	return (isInWorld || isShape && project.IsPrefab(o.Asset().Path)) &&
		slices.ContainsFunc(o.Components(), func(c *project.Object) bool { return c.IsScript() && isGameData(c) })
}

func isGameScript(o *project.Object) bool {
	switch script := o.Script(); {
	case script != nil && guid.IsBuiltin(script.GUID):
		return false
	case script != nil && script.Path != "":
		return IsGameCode(script.Path)
	}
	// With no source there are only the names to go by. Unity's packages start theirs with m_.
	return o.Class() != nil || !slices.ContainsFunc(o.BareFields().Members(), func(m value.Member) bool {
		return strings.HasPrefix(m.Name, "m_") && !isEngineKey(m.Name)
	})
}

// IsGameCode reports whether a script is the project's own, and part of the built game.
func IsGameCode(path string) bool {
	folders := strings.Split(path, "/")
	return folders[0] != "Library" && !strings.HasPrefix(path, "Packages/com.unity.") && !slices.Contains(folders, "Editor")
}

func isEngineKey(name string) bool {
	return name == "m_Name" || name == "m_Enabled" || name == "m_EditorClassIdentifier"
}

// bearsOnPlay reports whether an edit to such an object is more than a matter of looks or wording.
func bearsOnPlay(o *project.Object, edit *diff.Cause) bool {
	switch steps := strings.Split(edit.Field, "."); {
	case o.GameObject() == o:
		return edit.Field == "m_IsActive" || edit.Field == "m_Layer" || edit.Field == "m_TagString"
	case edit.Field == "m_Enabled":
		return true
	case isEngineKey(edit.Field), slices.Contains(steps, "m_PersistentCalls"), steps[0] == "m_SpriteTilingProperty", isOwnName(o, edit.Field), isColorPart(o, edit.Field):
		return false
	case edit.New == nil && edit.Via == value.Defaulted:
		return holdsStat(*edit.Old) && wasRenamed(o)
	case o.Class() == nil && o.IsScript() && (edit.Old == nil || edit.New == nil) && len(steps) == 1 && !strings.HasSuffix(edit.Field, "]"):
		return false // with no class, a key that is saved for the first time looks like an edit
	}
	return editsData(edit, o)
}

// editsData reports whether either value of an edit is data. The owner is nil for a data file.
func editsData(edit *diff.Cause, owner *project.Object) bool {
	if edit.Old != nil && edit.New != nil && edit.Old.Kind() == value.Ref && edit.New.Kind() == value.Ref {
		// A file that got a new GUID answers for its own edits.
		if was, is := edit.Old.Target(), edit.New.Target(); was.Path == is.Path && was.GUID != is.GUID {
			return false
		}
	}
	name := lastName(edit.Field)
	return edit.Old != nil && isData(name, *edit.Old, owner) || edit.New != nil && isData(name, *edit.New, owner)
}

// isOwnName reports whether a field is what an object is called, as towerName is of a TowerData.
func isOwnName(o *project.Object, field string) bool {
	noun, isName := strings.CutSuffix(strings.ToLower(strings.TrimLeft(field, "_")), "name")
	return isName && strings.Contains(strings.ToLower(o.Type()), noun)
}

// wasRenamed reports whether a field that the class dropped may live on under a
// new name, at a default that the file does not store.
func wasRenamed(o *project.Object) bool {
	return slices.ContainsFunc(o.BareFields().Members(), func(m value.Member) bool {
		return m.Value.Origin().Via == value.Defaulted && holdsStat(m.Value)
	})
}

// isColorPart reports whether a path lies inside a colour or gradient.
func isColorPart(o *project.Object, path string) bool {
	fields := o.BareFields()
	for i, c := range path {
		if c == '.' {
			if holder, _ := fields.Lookup(path[:i]); isColor(holder) {
				return true
			}
		}
	}
	return false
}

func isColor(v value.Value) bool {
	has := func(name string) bool {
		_, ok := v.Field(name)
		return ok
	}
	return v.Kind() == value.Struct && (has("r") && has("g") && has("b") && has("a") || has("rgba") || has("m_NumColorKeys"))
}

// holdsStat reports whether there is a number in v, other than in a colour or the engine's own keys.
func holdsStat(v value.Value) bool {
	if v.Kind() != value.Struct && v.Kind() != value.List {
		return v.IsNumber()
	}
	return v.IsPacked() || !isColor(v) && slices.ContainsFunc(v.Members(), func(m value.Member) bool {
		return !isEngineKey(m.Name) && m.Name != "m_PersistentCalls" && !presentationName.MatchString(m.Name) && holdsStat(m.Value)
	})
}

// isData reports whether a field's value is more than art, wording or a link within the hierarchy.
func isData(name string, v value.Value, owner *project.Object) bool {
	if owner != nil && presentationName.MatchString(name) {
		return false
	}
	switch v.Kind() {
	case value.None, value.Unknown, value.Cycle:
		return false
	case value.String:
		return v.Text() != "" && !isProse(v.Text()) && !wordingName.MatchString(name)
	case value.Ref:
		return leadsToData(v.Target(), owner)
	case value.Struct, value.List:
		return v.IsPacked() || !isColor(v) && slices.ContainsFunc(v.Members(), func(m value.Member) bool { return isData(cmp.Or(m.Name, name), m.Value, owner) })
	default:
		return true
	}
}

// isProse tells a sentence from a name, by which data may refer to other data.
func isProse(text string) bool {
	const longestName = 4 // in words
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return !strings.ContainsFunc(word, unicode.IsLetter) })
	return len(words) > longestName
}

// leadsToData reports whether a reference is to another file that holds game data.
func leadsToData(target *value.Target, owner *project.Object) bool {
	if target.Path == "" || target.Path == owner.Asset().Path && target.Node != "" {
		return false
	}
	if !project.IsResolvable(target.Path) {
		return formatOf(target.Path) != noData
	}
	asset, err := owner.Asset().Project().Asset(target.Path)
	return err == nil && slices.ContainsFunc(asset.Objects, isGameData)
}
