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
		return "Unity's " + name + "."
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
	}
	var reads, properties strings.Builder
	for _, p := range c.properties {
		r := p.slot.reading()
		fmt.Fprintf(&reads, "        %s = stored.Field(%s, nameof(%[1]s)).%[3]s;\n", p.name, quote(p.key), r.call)
		fmt.Fprintf(&properties, "\n%s    public %s %s { get; init; }\n", p.docComment(), r.typ, p.name)
	}
	if slices.ContainsFunc(c.properties, func(p *property) bool { return p.slot.cyclic }) {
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
    internal override UnityObject Create(string? fullName, string? script, Stored stored) => (fullName, script) switch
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

// constructions returns the arms that choose a script's record. Its file decides only between classes of one name.
func constructions(classes []*class) string {
	objects := slices.DeleteFunc(slices.Clone(classes), func(c *class) bool { return !c.root().isObject || c.count == 0 })
	named := map[string]int{}
	for _, c := range objects {
		named[c.source.FullName]++
	}
	var arms strings.Builder
	for _, c := range objects {
		scripts := []string{"_"}
		if named[c.source.FullName] > 1 {
			scripts = nil
			for _, script := range slices.Sorted(slices.Values(c.scripts)) {
				scripts = append(scripts, quote(script))
			}
		}
		for _, script := range scripts {
			fmt.Fprintf(&arms, "        (%s, %s) => new %s(stored),\n", quote(c.source.FullName), script, c.name)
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
