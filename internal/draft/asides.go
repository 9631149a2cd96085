package draft

import (
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// thirdPartyFolders returns the outermost folders that hold assets and look like
// other people's work, by their name or by having a licence or manual of their own.
func thirdPartyFolders(p *project.Project) []string {
	documented, withCode := map[string]bool{}, map[string]bool{}
	for _, file := range p.Tree().Files {
		parts := strings.SplitN(file, "/", 4)
		if len(parts) > 2 && parts[0] == "Assets" && words.Split(parts[2]).Any("license licence readme documentation changelog") {
			documented[path.Join(parts[:2]...)] = true
		}
		if strings.HasSuffix(file, ".cs") || strings.HasSuffix(file, ".dll") {
			for folder := path.Dir(file); folder != "." && !withCode[folder]; folder = path.Dir(folder) {
				withCode[folder] = true
			}
		}
	}
	var folders []string
	last := ""
	for _, file := range p.Paths() {
		if dir := path.Dir(file); dir != last {
			last = dir
			parts := strings.Split(dir, "/")
			for i, part := range parts {
				// Deep among a game's own data, a "Vendor" is a shopkeeper and a "Mirror" is furniture.
				if folder := path.Join(parts[:i+1]...); documented[folder] || isVendorName(part) && (i <= 1 || withCode[folder]) {
					folders = append(folders, folder)
					break
				}
			}
		}
	}
	return distinct(folders)
}

// isVendorName reports whether a folder is named as bought, bundled or sample content is.
func isVendorName(name string) bool {
	const vendors words.Set = "plugins plugin thirdparty rdparty external externals vendor vendors standardassets assetstore assetpacks " +
		"importedassets imported samples examples textmeshpro photon mirror fishnet astarpathfindingproject postprocessing " +
		"probuilder demigiant sirenix tutorialinfo"
	return vendors.Has(strings.Join(words.Split(name), ""))
}

func (s *survey) isThirdParty(file string) bool {
	return slices.ContainsFunc(s.thirdParty, func(folder string) bool { return strings.HasPrefix(file, folder+"/") })
}

// builtScenes returns the scenes that the build settings switch on.
func builtScenes(p *project.Project) map[string]bool {
	built := map[string]bool{}
	scenes, _ := p.Setting("EditorBuildSettings").Field("m_Scenes")
	for _, scene := range scenes.Items() {
		enabled, _ := scene.Field("enabled")
		if file, ok := scene.Field("path"); ok && enabled.String() != "0" {
			built[file.Text()] = true
		}
	}
	return built
}

// isAside reports whether a file is a scene that the game is built without, or a test's or a backup by its name.
func (s *survey) isAside(file string) bool {
	if !project.IsScene(file) {
		return words.Split(path.Dir(file)).Any("deprecated obsolete backup unused")
	}
	return !s.built[file] && (len(s.built) > 0 || words.Split(file).Any("test tests testing demo sandbox playground debug backup recovery"))
}

// withoutAsides drops such files, unless nothing else is left.
func (s *survey) withoutAsides(files []string) []string {
	if kept := slices.DeleteFunc(slices.Clone(files), s.isAside); len(kept) > 0 {
		return kept
	}
	return files
}
