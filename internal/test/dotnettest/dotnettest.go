// Package dotnettest compiles and runs C# with the .NET SDK, for tests.
package dotnettest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const runtimeConfig = `{"runtimeOptions": {"rollForward": "Major", "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}`

// SDK is an installed .NET SDK.
type SDK struct {
	host, compiler string
	references     []string
}

// Require finds the SDK in $DOTNET_ROOT, or else where .ci/run installs it. Without one it
// skips the test, or fails it where every tool must be there.
func Require(t testing.TB) *SDK {
	t.Helper()
	cache, _ := os.UserCacheDir()
	for _, root := range []string{os.Getenv("DOTNET_ROOT"), filepath.Join(cache, "unity2data", "dotnet-8", "lib", "dotnet")} {
		compilers, _ := filepath.Glob(filepath.Join(root, "sdk", "8.*", "Roslyn", "bincore", "csc.dll"))
		packs, _ := filepath.Glob(filepath.Join(root, "packs", "Microsoft.NETCore.App.Ref", "8.*", "ref", "*"))
		if root != "" && len(compilers) > 0 && len(packs) > 0 {
			references, _ := filepath.Glob(filepath.Join(packs[0], "*.dll"))
			return &SDK{host: filepath.Join(root, "dotnet"), compiler: compilers[0], references: references}
		}
	}
	if os.Getenv("UNITY2DATA_REQUIRE_TOOLS") != "" {
		t.Fatal("the .NET 8 SDK was not found, and UNITY2DATA_REQUIRE_TOOLS is set")
	}
	t.Skip("set DOTNET_ROOT to the folder of a .NET 8 SDK; .ci/run installs one")
	return nil
}

// Program is compiled C#.
type Program struct {
	sdk  *SDK
	path string
}

// Build compiles sources, given by file name, against the whole framework. Flags are the
// compiler's, such as -warnaserror. An error fails the test. It takes seconds, so build many cases at once.
func (s *SDK) Build(t testing.TB, sources map[string]string, flags ...string) *Program {
	t.Helper()
	var references []string
	for _, path := range s.references {
		references = append(references, "-reference:"+path)
	}
	return &Program{sdk: s, path: s.Compile(t, sources, append(references, flags...)...)}
}

// Compile is Build with no references but those in flags. It returns the assembly's path.
func (s *SDK) Compile(t testing.TB, sources map[string]string, flags ...string) string {
	t.Helper()
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range sources {
		write(name, text)
	}
	write("program.runtimeconfig.json", runtimeConfig)
	s.run(t, dir, append([]string{s.compiler, "-nologo", "-nostdlib", "-out:program.dll", "-recurse:*.cs"}, flags...))
	return filepath.Join(dir, "program.dll")
}

// Run runs the program in the invariant culture, and returns what it prints. A status other than 0 fails the test.
func (p *Program) Run(t testing.TB, arguments ...string) string {
	t.Helper()
	return p.sdk.run(t, "", append([]string{p.path}, arguments...))
}

func (s *SDK) run(t testing.TB, dir string, arguments []string) string {
	t.Helper()
	const shown = 3000
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), s.host, arguments...)
	command.Dir, command.Stdout, command.Stderr = dir, &stdout, &stderr
	command.Env = append(os.Environ(), "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_EnableDiagnostics=0",
		"DOTNET_gcServer=0", "DOTNET_TieredPGO=0") // the last two only slow a short run down
	if err := command.Run(); err != nil {
		t.Fatalf("%s: %v\n%.*s\n%.*s", filepath.Base(arguments[0]), err, shown, stdout.String(), shown, stderr.String())
	}
	return stdout.String()
}
