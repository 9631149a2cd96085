package unityyaml_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/unityyaml"
)

// The only ways in which yaml.v3 may disagree with us. In each it is wrong about Unity.
const (
	dropsSpacesBeforeFold = "yaml.v3 drops spaces before a fold"
	cutsAtHash            = "yaml.v3 takes ` #` for a comment"
	rejectsEmptyKey       = "yaml.v3 rejects an empty key"
)

// filesUnder returns the files with the given extensions below the folder that
// an environment variable names, and skips if it is not set.
func filesUnder(tb testing.TB, variable string, extensions ...string) []string {
	tb.Helper()
	root := os.Getenv(variable)
	if root == "" {
		tb.Skipf("set %s to a folder of Unity files", variable)
	}
	var paths []string
	err := filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && slices.Contains(extensions, filepath.Ext(path)) {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no files in %s: %v", root, err)
	}
	return paths
}

// splitDocuments cuts text at its object headers, which yaml.v3 cannot read.
func splitDocuments(text string) []string {
	parts := strings.Split(text, "\n--- !u!")
	if len(parts) == 1 {
		return parts
	}
	for i, part := range parts {
		_, parts[i], _ = strings.Cut(part, "\n")
	}
	return parts[1:]
}

func TestAgreesWithYAMLv3(t *testing.T) {
	differences := map[string]int{}
	compared := 0
	for _, path := range filesUnder(t, "UNITY2DATA_CORPUS", ".prefab", ".asset", ".unity", ".meta") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		file, err := unityyaml.Parse(path, data)
		if refusal := (*unityyaml.Error)(nil); errors.As(err, &refusal) {
			if refusal.Cause == unityyaml.Malformed || refusal.Cause == unityyaml.Truncated {
				t.Error(err)
			}
			continue
		}
		compareFile(&comparison{t: t, path: path, differences: differences}, file, string(data))
		compared++
	}
	t.Logf("%d files compared; known differences: %v", compared, differences)
}

type comparison struct {
	t           *testing.T
	path        string
	lineOffset  int
	differences map[string]int
}

var emptyKey = regexp.MustCompile(`(?m)^[ -]*: `)

func compareFile(c *comparison, file *unityyaml.File, text string) {
	parts := splitDocuments(text)
	if len(parts) != len(file.Documents) {
		c.t.Errorf("%s: %d documents, want %d", c.path, len(file.Documents), len(parts))
		return
	}
	for i, doc := range file.Documents {
		var root yaml.Node
		if err := yaml.Unmarshal([]byte(parts[i]), &root); err != nil {
			if !emptyKey.MatchString(parts[i]) {
				c.t.Errorf("%s:%d: only yaml.v3 rejects this: %v", c.path, doc.Line, err)
			}
			c.differences[rejectsEmptyKey]++
			continue
		}
		body := root.Content[0]
		if doc.Type != "" {
			c.lineOffset, body = doc.Line, body.Content[1]
		}
		c.compare(doc.Body, body)
	}
}

func (c *comparison) compare(ours unityyaml.Node, theirs *yaml.Node) {
	children := slices.Collect(ours.Children())
	switch {
	case ours.Kind() == unityyaml.Scalar && theirs.Kind == yaml.ScalarNode:
		c.compareText(ours, theirs.Value)
	case ours.Kind() == unityyaml.Sequence && theirs.Kind == yaml.SequenceNode && len(children) == len(theirs.Content):
		for i, child := range children {
			c.compare(child, theirs.Content[i])
		}
	case ours.Kind() == unityyaml.Mapping && theirs.Kind == yaml.MappingNode && 2*len(children) == len(theirs.Content):
		for i, child := range children {
			if key := theirs.Content[2*i]; child.Key() != key.Value || child.Line() != key.Line+c.lineOffset {
				c.t.Errorf("%s:%d: key %q, want %q on line %d", c.path, child.Line(), child.Key(), key.Value, key.Line+c.lineOffset)
			}
			c.compare(child, theirs.Content[2*i+1])
		}
	case ours.Kind() == unityyaml.Mapping && len(children) == 0 && theirs.Tag == "!!null": // an object with no fields
	default:
		c.t.Errorf("%s:%d: the shapes differ", c.path, ours.Line())
	}
}

func (c *comparison) compareText(ours unityyaml.Node, theirs string) {
	switch text := ours.Text(); {
	case text == theirs:
	case strings.Contains(text, "  ") && slices.Equal(strings.Fields(text), strings.Fields(theirs)):
		c.differences[dropsSpacesBeforeFold]++
	case strings.HasPrefix(text, theirs+" #"):
		c.differences[cutsAtHash]++
	default:
		c.t.Errorf("%s:%d: got %q, want %q", c.path, ours.Line(), text, theirs)
	}
}
