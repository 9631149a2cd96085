package dotnet

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/names"
)

const (
	// takenTypes are those that the generated files name beside the game's, and the namespaces in their way.
	takenTypes = "GameData Runtime Unity2Data ExportReader Listing Stored Reference UnityData UnityObject UnityRecord UnityAsset UnityColor " +
		"Vector2 Vector3 Vector4 Quaternion JsonElement StringBuilder"
	// recordMembers are those that every record has.
	recordMembers = "Clone Deconstruct EqualityContract Equals Finalize GetHashCode GetType MemberwiseClone PrintMembers ReferenceEquals ToString " +
		"Unresolved UnityJson UnityAsset UnityName UnityNode UnityId UnityEnabled UnityActive RecordId RecordName RecordSource"
	readerMembers = "GameData All Asset Create Has Listings ReadTable Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString"
)

func among(words string) func(string) bool {
	list := strings.Fields(words)
	return func(name string) bool { return slices.Contains(list, name) }
}

// pascal spells a name for C#, whose compiler takes no letter beyond 16 bits. No keyword has a capital.
func pascal(name string) string { return names.Pascal(narrowed(name)) }

func narrowed(name string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xffff {
			return '_'
		}
		return r
	}, name)
}

func (e *Export) warnOfName(file string, line int, what, name, wanted string) {
	if name != wanted {
		e.warnings = append(e.warnings, diag.Warnf(diag.CSharpName, file, line,
			"%s is %s in the generated C#, where %s is taken or not allowed", what, name, wanted))
	}
}

// Of the types that want one name, the first of these kinds keeps it.
const (
	rankGlobal = iota // it has no longer name to fall back on
	rankQualified
	rankOfTable
	rankSourceless
)

func typeClaim(short string, key typeKey, hasSource bool) names.Claim {
	claim := names.Claim{Choices: names.TypeChoices(narrowed(short), narrowed(key.fullName)), Identity: key.fullName + " " + key.file}
	switch wanted := claim.Choices[0]; {
	case !hasSource:
		// A porter uses Godot's namespace too, which has a Gradient and a Button of its own.
		if claim.Rank = rankSourceless; strings.HasPrefix(key.fullName, "Unity") || names.InEngine(wanted) {
			claim.Choices[0] = "Unity" + strings.TrimPrefix(wanted, "Unity")
		}
	case strings.Contains(key.fullName, "."):
		claim.Rank = rankQualified
	}
	return claim
}

func (e *Export) nameTypes(classes []*class, enums []*enum) {
	var claims []names.Claim
	for _, c := range classes {
		claim := typeClaim(c.source.Name+names.TypeArguments(c.source.FullName), c.key, c.source.File != "")
		if c.isRecord {
			claim.Choices, claim.Rank = names.TableChoices(c.source.FullName, "Record"), rankOfTable
		}
		claims = append(claims, claim)
	}
	for _, en := range enums {
		claims = append(claims, typeClaim(en.Name, typeKey{en.FullName, en.File}, en.File != ""))
	}
	isTaken := among(takenTypes)
	scope := names.Scope{Fold: pathname.Folded, Reserved: func(name string) bool { return isTaken(name) || pathname.IsDevice(name) }}
	for i, name := range scope.Assign(claims) {
		if wanted := claims[i].Choices[0]; i < len(classes) {
			c := classes[i]
			if c.name = name; c.source.File != "" {
				e.warnOfName(c.source.File, c.source.Line, "the class "+c.source.FullName, name, wanted)
			}
		} else {
			en := enums[i-len(classes)]
			if en.name = name; en.File != "" {
				e.warnOfName(en.File, en.Line, "the enum "+en.FullName, name, wanted)
			}
			e.nameMembers(en)
		}
	}
}

func memberClaim(key, wanted string, position int) names.Claim {
	return names.MemberClaim(key, position, wanted, wanted+"Value", wanted+"Value2", wanted+"Value3")
}

func propertyName(key string) string { return pascal(strings.TrimPrefix(key, "m_")) }

// nameProperties names those of a class, after those of its bases.
func (e *Export) nameProperties(c *class) {
	if c == nil || c.members != nil {
		return
	}
	isTaken := among(recordMembers)
	c.members = &names.Scope{Reserved: func(name string) bool { return isTaken(name) || name == c.name }}
	if e.nameProperties(c.base); c.base != nil {
		c.members.Parent = c.base.members
	}
	claims := make([]names.Claim, len(c.properties))
	for i, p := range c.properties {
		claims[i] = memberClaim(p.key, propertyName(p.key), i)
	}
	for i, name := range c.members.Assign(claims) {
		p, at := c.properties[i], &value.Field{File: c.source.File, Line: c.source.Line}
		if p.name = name; p.field != nil {
			at = p.field
		}
		if at.File != "" {
			e.warnOfName(at.File, at.Line, "the field "+p.key+" of "+c.source.FullName, name, claims[i].Choices[0])
		}
	}
}

// tableProperties returns the name in GameData of each table.
func (e *Export) tableProperties() []string {
	claims := make([]names.Claim, len(e.tables))
	for i, t := range e.tables {
		claims[i] = names.Claim{Choices: []string{pascal(t.Name), pascal(t.Name) + "Table"}, Identity: t.Name, Rank: i}
	}
	assigned := (&names.Scope{Reserved: among(readerMembers)}).Assign(claims)
	for i, t := range e.tables {
		e.warnOfName(t.Recipe, t.Line, "the table "+t.Name, assigned[i], claims[i].Choices[0])
	}
	return assigned
}
