package refs

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	gunScript = "Assets/Gun.cs"
	base      = "Assets/Base.prefab"
	manifest  = "Packages/manifest.json"
)

// open adds settings, a script and an asset to the files.
func open(t *testing.T, files ut.Files) *project.Project {
	t.Helper()
	all := ut.Files{
		"ProjectSettings/ProjectVersion.txt": "m_EditorVersion: 2022.3.0f1\n",
		gunScript:                            "class Gun : UnityEngine.MonoBehaviour { public Object ammo; public Gun next; [field: SerializeField] public Object[] Spares { get; set; } }",
		"Assets/Ammo.asset":                  ut.File(ut.Document(134, 13400000, "PhysicMaterial", "m_Name: Ammo")),
	}
	maps.Copy(all, files)
	tree, err := source.FromFS(all.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func gun(fields ...string) string {
	return ut.File(ut.Node(10, "Base", 0), ut.Script(12, 10, gunScript, fields...))
}

func script(reference, identifier string) string {
	return ut.File(ut.Node(10, "Base", 0), ut.Document(114, 12, "MonoBehaviour",
		"m_GameObject: {fileID: 10}", "m_Script: "+reference, "m_EditorClassIdentifier: "+identifier))
}

func variant(of string, overrides ...ut.Override) string {
	return ut.File(ut.Instance{ID: 500, Source: of, Overrides: overrides}.Document())
}

func set(target int64, path, to string) ut.Override {
	return ut.Override{Target: target, Path: path, Value: to}
}

func TestVerdicts(t *testing.T) {
	const (
		packages      = `{"dependencies": {"com.acme.fx": "1.0.0", "com.unity.modules.ui": "1.0.0"}}`
		urp           = `{"dependencies": {"com.unity.render-pipelines.universal": "14.0.0"}}`
		interfaceOnly = `{"dependencies": {"com.unity.ugui": "1.0.0", "com.unity.ide.rider": "3.0.0"}}`
		image         = "{fileID: 11500000, guid: fe87c0e1cc204ed48ad3b37840f39efc, type: 3}"
		child         = "Assets/Child.prefab"
	)
	gone, goneScript, ammo := ut.Ref("gone", 11400000), ut.Ref("gone", 11500000), ut.Ref("Assets/Ammo.asset", 13400000)
	for name, test := range map[string]struct {
		files ut.Files
		want  string // a verdict and its files, with ! if it fails the check
	}{
		"sound":           {ut.Files{base: gun("ammo: " + ammo)}, ""},
		"built in":        {ut.Files{base: gun("ammo: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}")}, ""},
		"deleted asset":   {ut.Files{base: gun("ammo: " + gone)}, "deleted-asset! Base"},
		"packages absent": {ut.Files{base: gun("ammo: " + gone), manifest: packages}, "undecided! Base"},
		"packages cached": {ut.Files{
			base: gun("ammo: " + gone), manifest: packages, "Library/PackageCache/com.acme.fx@1/package.json": `{"name": "com.acme.fx"}`,
		}, "deleted-asset! Base"},
		"absent file":    {ut.Files{base: gun("ammo: " + ut.Ref("Assets/A.png", 1)), "Assets/A.png.meta": ut.Meta("Assets/A.png")}, "absent-file! Base"},
		"empty folder":   {ut.Files{base: gun("ammo: " + ut.Ref("Assets/F", 102900000)), "Assets/F.meta": ut.Meta("Assets/F") + "folderAsset: yes\n"}, ""},
		"missing object": {ut.Files{base: gun("ammo: " + ut.Ref("Assets/Ammo.asset", 7))}, "missing-object! Base"},
		"missing local":  {ut.Files{base: gun("ammo: {fileID: 77}")}, "missing-object! Base"},
		"derived id":     {ut.Files{base: gun("ammo: " + ut.Ref(child, ut.Derived(12, 500))), child: variant(base)}, ""},
		"inside a model": {ut.Files{base: gun("ammo: " + ut.Ref(child, 4242)), child: variant("Assets/M.fbx"), "Assets/M.fbx": ""}, ""},
		"stale key":      {ut.Files{base: gun("old: " + gone)}, ""},
		"material":       {ut.Files{"Assets/M.mat": ut.File(ut.Document(21, 2100000, "Material", "m_Shader: "+gone))}, "deleted-asset! M"},

		"inherited":         {ut.Files{base: gun("ammo: " + gone), child: variant(base, set(12, "ammo", ammo))}, "deleted-asset! Base"},
		"override":          {ut.Files{base: gun("ammo: " + ammo), child: variant(base, set(12, "ammo", gone))}, "deleted-asset! Child"},
		"stale target":      {ut.Files{base: gun(), child: variant(base, set(99, "ammo", gone))}, ""},
		"stale property":    {ut.Files{base: gun(), child: variant(base, set(12, "old", gone))}, ""},
		"override of model": {ut.Files{child: variant("Assets/M.fbx", set(9, "m_Mesh", gone)), "Assets/M.fbx": ""}, "deleted-asset! Child"},
		"deleted base":      {ut.Files{child: variant("gone")}, "deleted-asset! Child"},

		"known script":   {ut.Files{base: script(image, "")}, "package-script Base"},
		"deleted script": {ut.Files{base: script(goneScript, "")}, "deleted-script! Base"},
		"unnamed script": {ut.Files{base: script(goneScript, ""), manifest: packages}, "undecided! Base"},
		"own assembly":   {ut.Files{base: script(goneScript, "Assembly-CSharp::Old"), manifest: packages}, "deleted-script! Base"},
		"own asmdef": {ut.Files{
			base: script(goneScript, "Game::Old"), manifest: packages, "Assets/G.asmdef": `{"name": "Game"}`,
		}, "deleted-script! Base"},
		"other assembly": {ut.Files{base: script(goneScript, "Acme.Fx::Acme.Glow"), manifest: packages}, "package-script Base"},
		"DLL":            {ut.Files{base: script(ut.Ref("gone", -12345), "")}, "undecided! Base"},
		"Unity's style":  {ut.Files{base: script(goneScript, "\nm_Weight: 1"), manifest: urp}, "package-script Base"},
		"volume setting": {ut.Files{base: script(goneScript, "\nactive: 1\ntint:\n  m_OverrideState: 0"), manifest: urp}, "package-script Base"},
		"own style too": {ut.Files{
			base: script(goneScript, "\nm_Weight: 1"), manifest: urp, "Assets/Tank.cs": "class Tank : UnityEngine.MonoBehaviour { public int m_Speed; }",
		}, "undecided! Base"},
		"subclass of uGUI's": {ut.Files{base: script(goneScript, "\nm_Navigation: 1\nsound: 2"), manifest: interfaceOnly}, "deleted-script! Base"},
		"only uGUI absent":   {ut.Files{base: gun("ammo: " + gone), manifest: interfaceOnly}, "deleted-asset! Base"},
		"own class of field": {ut.Files{base: gun("next: " + gone), manifest: packages}, "deleted-asset! Base"},
		"known shader": {ut.Files{manifest: urp, "Assets/M.mat": ut.File(ut.Document(21, 2100000, "Material",
			"m_Shader: {fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}"))}, "package-asset M"},
		"pipeline resource": {ut.Files{manifest: packages, "Assets/S.asset": ut.File(ut.Document(114, 1, "MonoBehaviour", "m_Script: "+ut.Null,
			"references:\n  RefIds:\n  - type: {class: R, ns: N, asm: Unity.RenderPipelines.Core}\n    data:\n      m_Blit: "+ut.Ref("gone", 4800000)))},
			"package-asset S"},
	} {
		t.Run(name, func(t *testing.T) {
			survey := Take(open(t, test.files), Scope{
				Has: func(string) bool { return true }, Ignores: func(diag.Diagnostic) bool { return false },
			})
			var got []string
			for _, problem := range survey.Problems {
				got = append(got, string(problem.Verdict)+map[bool]string{true: "!"}[problem.Fails])
				for _, r := range problem.References {
					stem, _, _ := strings.Cut(strings.TrimPrefix(r.File, "Assets/"), ".")
					got = append(got, stem)
				}
			}
			if strings.Join(got, " ") != test.want || len(survey.Unsearched) > 0 {
				t.Errorf("got %q and the gaps %v, want %q", got, survey.Unsearched, test.want)
			}
		})
	}
}

func TestUsersOfEveryKind(t *testing.T) {
	const texture = "Assets/Skin.png"
	skin := ut.Ref(texture, 2800000)
	p := open(t, ut.Files{
		texture:              "",
		base:                 gun("old: "+skin, "<Spares>k__BackingField:\n- "+ut.Null+"\n- "+skin),
		"Assets/Level.unity": variant(base, set(12, "<Spares>k__BackingField.Array.data[0]", skin)),
		"Assets/M.mat":       ut.File(ut.Document(21, 2100000, "Material", "m_Name: M", "m_Texture: "+skin)),
		"Assets/M.fbx.meta":  ut.Meta("Assets/M.fbx") + "ModelImporter:\n  second: " + skin + "\n",
		"Assets/Group.asset": ut.File(ut.Document(114, 1, "MonoBehaviour", "m_Script: "+ut.Null, "m_Name: Group", "m_GUID: "+ut.GUID(texture))),
		"Assets/Bin.prefab":  "\x00\x00",
	})
	usage := UsageOf(p, texture, ut.GUID(texture))
	var got []string
	for _, r := range usage.UsedBy {
		got = append(got, fmt.Sprintf("%s:%d: %s", r.File, r.Line, r.use()))
	}
	want := []string{
		"Assets/Base.prefab:19: Gun.old on Base (stale, so Unity ignores it)",
		"Assets/Base.prefab:22: Gun.Spares[1] on Base",
		"Assets/Group.asset:7: MonoBehaviour.m_GUID on Group, as a GUID in text",
		"Assets/Level.unity:11: override of Gun.Spares[0] on Base",
		"Assets/M.fbx.meta:4: import setting ModelImporter.second",
		"Assets/M.mat:6: Material.m_Texture on M",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if len(usage.Unsearched) != 1 || usage.Unsearched[0].File != "Assets/Bin.prefab" {
		t.Errorf("unsearched: %v", usage.Unsearched)
	}
}
