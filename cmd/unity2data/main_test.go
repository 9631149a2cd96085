package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/xuri/excelize/v2"
)

var update = flag.Bool("update", false, "rewrite the expected output in scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"unity2data": main})
}

// TestScripts runs testdata/script. Scripts find the fixtures at $FIXTURES.
func TestScripts(t *testing.T) {
	fixtures, err := filepath.Abs("../../fixtures")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("FIXTURES", fixtures)
			env.Setenv("GAMES", os.Getenv("UNITY2DATA_GAMES"))
			return nil
		},
		Condition: condition,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "copydir": copyDir, "replace": replace, "workbook-has": workbookHas, "cutat": cutAt,
		},
	})
}

// condition gives scripts [has-games] and [has-git]. Where tools are required, a missing git fails the script.
func condition(name string) (bool, error) {
	if name == "has-games" {
		_, err := os.Stat(filepath.Join(os.Getenv("UNITY2DATA_GAMES"), "anyrpg"))
		return err == nil, nil
	}
	if name != "has-git" {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	_, err := exec.LookPath("git")
	if os.Getenv("UNITY2DATA_REQUIRE_TOOLS") != "" {
		return true, err
	}
	return err == nil, nil
}

// status CODE PROGRAM ARG... runs a program and wants that exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if got != want {
		ts.Fatalf("exit status %d, want %d", got, want)
	}
}

// copydir FROM TO copies a folder.
func copyDir(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(ts.MkAbs(args[0]))))
}

// cutat FILE TEXT truncates a file just before TEXT.
func cutAt(ts *testscript.TestScript, _ bool, args []string) {
	head, _, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(head), 0o644))
}

// replace FILE OLD NEW edits a file, which must hold OLD. \n stands for a line break.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	before, after := strings.ReplaceAll(args[1], `\n`, "\n"), strings.ReplaceAll(args[2], `\n`, "\n")
	if !strings.Contains(text, before) {
		ts.Fatalf("%s does not hold %q", args[0], before)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, before, after, 1)), 0o644))
}

// workbook-has FILE SHEET CELL... wants a row that starts with those cells.
func workbookHas(ts *testscript.TestScript, _ bool, args []string) {
	file, err := excelize.OpenFile(ts.MkAbs(args[0]))
	ts.Check(err)
	defer file.Close()
	rows, err := file.GetRows(args[1])
	ts.Check(err)
	want := args[2:]
	if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row[:min(len(row), len(want))], want) }) {
		ts.Fatalf("none of the %d rows starts with %q", len(rows), want)
	}
}
