package dotnet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const usings = "using global::System.Collections.Generic;\nusing global::System.Numerics;\nusing global::System.Text;\n" +
	"using global::System.Text.Json;\nusing global::Unity2Data.Runtime;\n\nnamespace Unity2Data;\n\n"

func origin(name, file string) string {
	if file == "" {
		return "From " + name + "."
	}
	return "From " + name + " in " + file + "."
}

func (c *class) baseName() string {
	switch {
	case c.base != nil:
		return c.base.name
	case c.isRecord:
		return "UnityRecord"
	case c.isObject:
		return "UnityObject"
	default:
		return "UnityData"
	}
}

// identityMembers replace a record's own, which would follow a cycle for ever.
const identityMembers = `
    /// <summary>Compares by identity, since the object may enclose itself.</summary>
    public virtual bool Equals(%s? other) => ReferenceEquals(this, other);

    /// <inheritdoc/>
    public override int GetHashCode() => global::System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(this);

    /// <inheritdoc/>
    protected override bool PrintMembers(StringBuilder builder) => false;
`

func (c *class) record() string {
	from := origin(c.source.FullName, c.source.File)
	if c.isRecord {
		from = "A record of the table " + c.source.FullName + "."
	} else if c.isInferred {
		from = "The project has no C# for " + c.source.FullName + ", so its properties are those seen in the assets."
	}
	var reads, properties strings.Builder
	for _, p := range c.properties {
		r := p.slot.reading()
		read, accessors := fmt.Sprintf("%s = stored.Field(%s, nameof(%[1]s)).%[3]s", p.name, quote(p.key), r.call), "{ get; init; }"
		if p.slot.holdsMarkers() {
			read, accessors = "stored.Entry.Later(() => "+read+")", "{ get; private set; } = default!;"
		}
		fmt.Fprintf(&reads, "        %s;\n", read)
		fmt.Fprintf(&properties, "\n%s    public %s %s %s\n", p.docComment(), r.typ, p.name, accessors)
	}
	if slices.ContainsFunc(c.properties, func(p *property) bool { return p.slot.holdsMarkers() }) {
		fmt.Fprintf(&properties, identityMembers, c.name)
	}
	return fmt.Sprintf("%s%spublic partial record %s : %s\n{\n    internal %[3]s(Stored stored) : base(stored)\n    {\n%[5]s    }\n%s}\n",
		usings, docComment("", c.source.Doc, from), c.name, c.baseName(), reads.String(), properties.String())
}

func (p *property) docComment() string {
	var texts []string
	if p.field != nil {
		texts = slices.Compact([]string{p.field.Tooltip, p.field.Doc})
	}
	if p.unit != "" {
		texts = append(texts, "Unit: "+p.unit+".")
	}
	return docComment("    ", append(texts, "Stored as "+p.key+".")...)
}

const gameDataSource = `/// <summary>The tables and assets of the export.</summary>
public sealed partial class GameData : ExportReader
{
    /// <summary>Reads nothing yet.</summary>
    /// <param name="read">Returns the text of a file by its path in the export, such as <c>tables/weapons.json</c>.</param>
    public GameData(global::System.Func<string, string?> read) : base(read, Listings())
    {
    }
%s
    internal override UnityObject Create(string script, Stored stored) => script switch
    {
%s        _ => new UnityObject(stored),
    };

    private static Listing[] Listings() =>
    [
%s    ];
}
`

func (e *Export) gameData(classes []*class) string {
	var tables strings.Builder
	for i, name := range e.tableProperties() {
		t := e.tables[i]
		fmt.Fprintf(&tables, "\n%s    public Table<%s> %s => ReadTable(%s, stored => new %[2]s(stored));\n",
			docComment("    ", cmp.Or(t.Doc, "The table "+t.Name+".")), t.record.name, name, quote(t.Name))
	}
	return usings + fmt.Sprintf(gameDataSource, tables.String(), constructions(classes), e.listings())
}

// constructions returns the arms that choose an object's record. Classes that the JSON cannot tell apart get none.
func constructions(classes []*class) string {
	users := map[string][]*class{}
	for _, c := range classes {
		for _, key := range c.scripts {
			users[key] = append(users[key], c)
		}
	}
	var arms strings.Builder
	for _, key := range slices.Sorted(maps.Keys(users)) {
		if len(users[key]) == 1 {
			fmt.Fprintf(&arms, "        %s => new %s(stored),\n", quote(key), users[key][0].name)
		}
	}
	return arms.String()
}

func (e *Export) listings() string {
	var lines strings.Builder
	for _, path := range slices.Sorted(maps.Keys(e.assets)) {
		id := "null"
		// Of two files with one GUID, this is the one that references go to.
		if guid, _ := e.project.GUIDOf(path); guid != "" {
			if owner, _ := e.project.PathOf(guid); owner == path {
				id = quote(guid)
			}
		}
		arguments := []string{quote(path), id}
		for _, c := range e.assets[path] {
			name := "UnityObject"
			if c != nil {
				name = c.name
			}
			arguments = append(arguments, "typeof("+name+")")
		}
		fmt.Fprintf(&lines, "        new(%s),\n", strings.Join(arguments, ", "))
	}
	return lines.String()
}
