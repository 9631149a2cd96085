package godot_test

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

// node is a value as testdata/dump.gd found it in the engine.
type node struct {
	Type, Text, Hex string
	Items           []node
	Members         map[string]node
}

func (n node) text() string {
	data, _ := hex.DecodeString(n.Hex)
	return string(data)
}

func (n node) number() float64 {
	if n.Type == "float" {
		return math.Float64frombits(binary.LittleEndian.Uint64([]byte(n.text())))
	}
	f, _ := strconv.ParseFloat(n.Text, 64)
	return f
}

func readDump(t *testing.T, path string) map[string]node {
	t.Helper()
	loaded := map[string]node{}
	for decoder := json.NewDecoder(strings.NewReader(readFile(t, path))); decoder.More(); {
		var line struct {
			Path string
			Node node
		}
		must(t, decoder.Decode(&line))
		loaded[line.Path] = line.Node
	}
	return loaded
}

// object is a JSON object of the export, whose shape depends on the game.
type object = map[string]any

// document is an asset or a table.
type document struct {
	Path, Table string
	Objects     []entry
	Records     []entry
}

// entry is an asset's object or a table's record.
type entry struct {
	ID, Type, Class, Node, Name, Source string
	Script                              object
	Fields, Values                      object
	Unresolved                          map[string]string
}

func (e entry) isScript() bool { return e.Script != nil || e.Class != "" || e.Type == "MonoBehaviour" }

// comparison holds one export's JSON against what the engine loaded. It knows
// the manual's rules and the export's warnings, and nothing of the writer.
type comparison struct {
	t       *testing.T
	enums   map[string]node
	renamed map[string][]string // a field's other names in Godot
	linked  map[string]bool     // "path id" of each object that must read as a resource

	where             string
	reasons           map[string]string
	enclosing         []string // the field path of each resource that is open
	resources, values int
	failures          int
}

var renameWarning = regexp.MustCompile(`^the field (.+) of .+ is (\S+) in Godot`)

func compareExport(t *testing.T, export *converted, loaded map[string]node) *comparison {
	t.Helper()
	c := &comparison{t: t, enums: loaded[export.place+"classes/unity_enums.gd"].Members, renamed: map[string][]string{}, linked: map[string]bool{}}
	for _, d := range export.diagnostics {
		if match := renameWarning.FindStringSubmatch(d.Message); match != nil {
			c.renamed[match[1]] = append(c.renamed[match[1]], match[2])
		}
	}
	mains := map[string]node{} // by Unity path, and by record
	for _, file := range export.godotFiles {
		main := loaded[export.place+file]
		if strings.HasPrefix(file, "assets/") {
			mains[main.Members["unity_path"].text()] = main
		} else if strings.HasPrefix(file, "tables/") && strings.Count(file, "/") == 2 {
			mains[strings.Split(file, "/")[1]+" "+main.Members["record_id"].text()] = main
		}
	}
	assets := readDocuments(t, filepath.Join(export.dir, "assets"))
	for _, asset := range assets {
		for _, o := range asset.Objects {
			if o.isScript() {
				c.linked[asset.Path+" "+o.ID] = true
				c.linked[asset.Path+" "+asset.Objects[0].ID] = c.linked[asset.Path+" "+asset.Objects[0].ID] || asset.Objects[0].Type == "GameObject"
			}
		}
	}
	for _, asset := range assets {
		c.where = export.name + ": " + asset.Path
		c.asset(asset, mains[asset.Path])
	}
	for _, table := range readDocuments(t, filepath.Join(export.dir, "tables")) {
		c.where = export.name + ": table " + table.Table
		listed := loaded[export.place+"tables/"+table.Table+".tres"].Members["records"].Items
		if c.check("records", len(listed) == len(table.Records), len(listed), len(table.Records)) {
			for i, record := range table.Records {
				c.record(record, listed[i])
				c.record(record, mains[table.Table+" "+record.ID])
			}
		}
	}
	return c
}

func readDocuments(t *testing.T, dir string) (documents []document) {
	t.Helper()
	if _, err := os.Stat(dir); err != nil {
		return nil
	}
	must(t, filepath.WalkDir(dir, func(path string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		decoder := json.NewDecoder(strings.NewReader(readFile(t, path)))
		decoder.UseNumber()
		documents = append(documents, document{})
		return decoder.Decode(&documents[len(documents)-1])
	}))
	return documents
}

func (c *comparison) check(path string, ok bool, got, want any) bool {
	const shown = 8
	if !ok {
		if c.failures++; c.failures <= shown {
			c.t.Errorf("%s: %s: Godot has %.300s, the JSON %.300s", c.where, path, fmt.Sprint(got), fmt.Sprint(want))
		}
	}
	return ok
}

func (c *comparison) asset(asset document, main node) {
	scripts := slices.DeleteFunc(asset.Objects, func(o entry) bool { return !o.isScript() })
	got := main.Members["components"].Items
	if _, isScript := main.Members["unity_id"]; isScript {
		got = append([]node{main}, main.Members["unity_sub_assets"].Items...)
	}
	if !c.check("scripts", len(got) == len(scripts), len(got), len(scripts)) {
		return
	}
	for i, want := range scripts {
		members := got[i].Members
		c.reasons = want.Unresolved
		c.value("id", members["unity_id"], json.Number(want.ID), "", node{})
		c.value("node", members["unity_node"], want.Node, "", node{})
		if want.Node == "" {
			c.value("name", members["unity_name"], want.Name, "", node{})
		}
		if _, declared := members["m_name"]; !declared {
			delete(want.Fields, "m_Name")
		}
		if enabled, stored := want.Fields["m_Enabled"]; stored && members["m_enabled"].Type == "" {
			if delete(want.Fields, "m_Enabled"); enabled != nil {
				enabled = enabled != json.Number("0")
			}
			c.value("m_Enabled", members["unity_enabled"], enabled, "unity_enabled", got[i])
		}
		c.resource("", got[i], want.Fields)
	}
}

func (c *comparison) record(want entry, got node) {
	c.reasons = want.Unresolved
	for name, text := range map[string]string{"record_id": want.ID, "record_name": want.Name, "record_source": want.Source} {
		c.value(name, got.Members[name], text, "", node{})
	}
	c.resource("", got, want.Values)
}

// letters reduces a name to what every spelling of it shares.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

var hump = regexp.MustCompile(`([a-z])([A-Z0-9])`)

var supportMember = regexp.MustCompile(`^(unresolved|unity_(name|node|enabled|active|path|guid|id|sub_assets)|record_(id|name|source))$`)

func (c *comparison) resource(path string, got node, want object) {
	c.resources++
	c.enclosing = append(c.enclosing, path)
	defer func() { c.enclosing = c.enclosing[:len(c.enclosing)-1] }()
	unmatched := map[string][]string{}
	for name := range got.Members {
		if !supportMember.MatchString(name) {
			unmatched[letters(name)] = append(unmatched[letters(name)], name)
		}
	}
	take := func(key, name string) {
		unmatched[letters(name)] = slices.DeleteFunc(unmatched[letters(name)], func(other string) bool { return other == name })
		c.value(strings.TrimPrefix(path+"."+key, "."), got.Members[name], want[key], name, got)
	}
	var plain []string
	for key := range want {
		if i := slices.IndexFunc(c.renamed[key], func(name string) bool { return got.Members[name].Type != "" }); i >= 0 {
			take(key, c.renamed[key][i])
		} else if key == "$type" {
			c.check(path, strings.Contains(letters(got.Text), letters(want[key].(string))), got.Text, want[key])
		} else {
			plain = append(plain, key)
		}
	}
	for _, key := range plain {
		if names := unmatched[letters(key)]; c.check(path+"."+key, len(names) > 0, "no such property", want[key]) {
			if len(names) == 1 {
				take(key, names[0])
				continue
			}
			// Of speed and _speed, or backGround and background, each has the name with its own word breaks.
			exact := slices.Index(names, strings.ToLower(hump.ReplaceAllString(key, "${1}_$2")))
			take(key, names[max(exact, 0)])
		}
	}
	for _, names := range unmatched {
		for _, name := range names { // other objects of the class have it
			c.check(path+"."+name, got.Members[name].Type == "Nil" && got.Members["unresolved"].Members[name].text() != "", got.Members[name], "nothing")
		}
	}
}

// value compares what the resource holder has under the given property.
func (c *comparison) value(path string, got node, want any, property string, holder node) {
	c.values++
	reason := holder.Members["unresolved"].Members[property].text()
	if got.Type == "Nil" {
		c.check(path, want == nil && reason == c.reasons[path] || reason != "" && c.hasUnknownPart(path, reason), "null, because "+reason, want)
		return
	}
	list, isList := want.([]any)
	switch fields, isObject := want.(object); {
	case isList && (got.Type == "Array" || got.Type == "PackedByteArray"):
		if c.check(path, len(got.Items) == len(list), got, want) {
			for i := range list {
				index := "[" + strconv.Itoa(i) + "]"
				c.value(path+index, got.Items[i], list[i], property+index, holder)
			}
		}
	case isObject && len(fields) <= 4 && fields["id"] != nil && hasKeys(fields, "path", "guid"):
		c.check(path, c.sameTarget(got, fields), got, want)
	case isObject && got.Type == "resource":
		c.resource(path, got, fields)
	case got.Type == "cycle":
		up, _ := strconv.Atoi(got.Text)
		c.check(path, c.enclosing[len(c.enclosing)-up] == fields["$cycle"], got, want)
	default:
		c.check(path, reason == "" && (sameScalar(got, want) || sameNative(got, want) || c.sameEnum(got, want)), got, want)
	}
}

func hasKeys(fields object, keys ...string) bool {
	return !slices.ContainsFunc(keys, func(key string) bool { _, ok := fields[key]; return !ok })
}

func (c *comparison) hasUnknownPart(path, reason string) bool {
	for at, why := range c.reasons {
		if why == reason && (at == path || strings.HasPrefix(at, path+".")) {
			return true
		}
	}
	return false
}

func (c *comparison) sameTarget(got node, want object) bool {
	path, _ := want["path"].(string)
	guid, _ := want["guid"].(string)
	id := got.Members["id"]
	if got.Type == "link" && id.Type == "Nil" { // a prefab as a whole
		return got.Members["path"].text() == path && (want["id"] == "100100000" || c.linked[path+" "+want["id"].(string)])
	}
	name, named := want["name"].(string)
	return got.Members["path"].text() == path && got.Members["guid"].text() == guid && id.Text == want["id"] &&
		(got.Type == "link") == c.linked[path+" "+id.Text] && (got.Type == "link" || !named || got.Members["name"].text() == name)
}

// sameEnum reports whether some enum gives the loaded number the JSON's name, or its list of flags.
func (c *comparison) sameEnum(got node, want any) bool {
	parts, isFlags := want.([]any)
	if !isFlags {
		parts = []any{want}
	}
	number, err := strconv.ParseInt(got.Text, 10, 64)
	for _, enum := range c.enums {
		var all int64
		missing := slices.ContainsFunc(parts, func(part any) bool {
			if unnamed, ok := part.(json.Number); ok && isFlags {
				bits, _ := unnamed.Int64()
				all |= bits
				return false
			}
			for name, member := range enum.Members {
				if bits, _ := strconv.ParseInt(member.Text, 10, 64); letters(name) == letters(fmt.Sprint(part)) && (isFlags || bits == number) {
					all |= bits
					return false
				}
			}
			return true
		})
		if err == nil && !missing && (all == number || isFlags && number == -1 && all != 0) {
			return true
		}
	}
	return false
}
