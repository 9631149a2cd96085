// Unity2data reads a Unity project with no Unity installed, and writes
// validated, Godot-ready data. Run `unity2data help` for its commands.
package main

import (
	"os"

	"github.com/unity2data/unity2data/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr))
}
