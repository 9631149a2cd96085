package project_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	gunScript = "Assets/Gun.cs"
	gunPrefab = "Assets/Gun.prefab"
	outer     = "Assets/Outer.prefab"
)

// failer is the part of testing.TB that rapid's T has too.
type failer interface {
	Helper()
	Fatal(args ...any)
}

func open(t failer, files u.Files) *project.Project {
	t.Helper()
	return openWith(t, files, project.Options{})
}

func openWith(t failer, files u.Files, options project.Options) *project.Project {
	t.Helper()
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func load(t failer, p *project.Project, path string) *project.Asset {
	t.Helper()
	asset, err := p.Asset(path)
	if err != nil {
		t.Fatal(err)
	}
	return asset
}

// gunProject has a class with the given members, and a prefab whose root (1) holds it (3) with the given fields.
func gunProject(members string, fields ...string) u.Files {
	return u.Files{
		gunScript: "using System; using UnityEngine; using System.Collections.Generic; using UnityEngine.Serialization;\n" +
			"class Gun : MonoBehaviour {\n" + members + "\n}",
		gunPrefab: u.File(u.Node(1, "Gun", 0), u.Script(3, 1, gunScript, fields...)),
	}
}

// variant returns a variant of the gun with "path=value" overrides of its script.
func variant(overrides ...string) string {
	in := u.Instance{ID: 100, Source: gunPrefab}
	for _, override := range overrides {
		path, text, _ := strings.Cut(override, "=")
		in.Overrides = append(in.Overrides, u.Override{Target: 3, Path: path, Value: text})
	}
	return u.File(in.Document())
}

func firstScript(t failer, asset *project.Asset) *project.Object {
	t.Helper()
	for _, o := range asset.Objects {
		if o.IsScript() {
			return o
		}
	}
	t.Fatal(asset.Path, "has no script")
	return nil
}

// brief prints JSON on one line without quotes, and references by their labels.
func brief(v value.Value) string {
	var parts []string
	switch v.Kind() {
	case value.Ref:
		return "->" + v.Target().Path + ":" + v.Target().Node + v.Target().Name
	case value.List:
		for _, item := range v.Items() {
			parts = append(parts, brief(item))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case value.Struct:
		for _, m := range v.Members() {
			parts = append(parts, m.Name+"="+brief(m.Value))
		}
		return v.ManagedClass() + "{" + strings.Join(parts, " ") + "}"
	default:
		return v.String()
	}
}

func layoutOf(asset *project.Asset) string {
	var parts []string
	for _, o := range asset.Objects {
		if o.Type() == "GameObject" {
			parts = append(parts, o.Node())
		} else if o.Type() != "Transform" {
			parts = append(parts, "+"+o.Type())
		}
	}
	return strings.Join(parts, " ")
}

func codes(p *project.Project) string {
	var parts []string
	for _, d := range p.Diagnostics() {
		parts = append(parts, fmt.Sprintf("%s %s", strings.TrimPrefix(d.File, "Assets/"), d.Code))
	}
	return strings.Join(parts, ", ")
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}
