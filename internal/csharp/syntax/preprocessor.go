package syntax

import (
	"slices"
	"strings"
)

// PlayerSymbol tells whether a symbol is defined when this file is compiled for a release
// build of the game. Platforms, versions and the project's own symbols are not decided.
func (f *File) PlayerSymbol(name string) (on, decided bool) {
	state := playerSymbol(f.playerDefines(), name)
	return state == Always, state != Maybe
}

func playerSymbol(defines map[string]Presence, name string) Presence {
	if state, ok := defines[name]; ok {
		return state
	}
	if offInPlayer(name) {
		return Never
	}
	return Maybe
}

func offInPlayer(symbol string) bool {
	switch symbol {
	case "UNITY_EDITOR", "UNITY_EDITOR_WIN", "UNITY_EDITOR_OSX", "UNITY_EDITOR_LINUX", "UNITY_EDITOR_64",
		"DEBUG", "DEVELOPMENT_BUILD", "UNITY_ASSERTIONS", "ENABLE_PROFILER":
		return true
	}
	return false
}

// maxSymbols bounds the readings of one file.
const maxSymbols = 64

// reading is one way to set the symbols of #if, under which a file's declarations are read.
type reading struct {
	player  bool
	assumed map[string]bool // for symbols that only Unity knows
	defined map[string]bool // by #define and #undef
	done    bool            // Lazy code now shares it, so nothing may change

	undecided       []string // the symbols outside bodies that were assumed
	playerMayDiffer bool
}

func (r *reading) obey(l *lexer) {
	name, argument := l.directiveLine()
	if (name == "define" || name == "undef") && !r.done {
		if r.defined == nil {
			r.defined = map[string]bool{}
		}
		r.defined[argument] = name == "define"
	}
	l.chooseBranch(name, argument, func(condition string, _ bool) bool {
		return evaluate(condition, func(symbol string) Presence {
			return presenceOf(r.isSet(symbol, !l.inBody && !r.done))
		}) == Always
	})
}

func (r *reading) isSet(symbol string, note bool) bool {
	if on, ok := r.defined[symbol]; ok {
		return on
	}
	if offInPlayer(symbol) {
		if note {
			r.playerMayDiffer = true
		}
		if r.player || symbol == "UNITY_EDITOR" {
			return !r.player
		}
	}
	if note && len(r.undecided) < maxSymbols && !slices.Contains(r.undecided, symbol) {
		r.undecided = append(r.undecided, symbol)
	}
	return r.assumed[symbol]
}

// directiveLine passes the directive that starts here.
func (l *lexer) directiveLine() (name, argument string) {
	start := l.at + 1
	l.skipTo("\n")
	line, _, _ := strings.Cut(l.source[start:l.at], "//")
	line = strings.TrimSpace(line)
	argument = strings.TrimLeft(line, "abcdefghijklmnopqrstuvwxyz")
	return line[:len(line)-len(argument)], strings.TrimSpace(argument)
}

// skipToDirective passes lines of code that is turned off, and reports whether a directive follows.
func (l *lexer) skipToDirective() bool {
	for l.at < len(l.source) {
		l.at = len(l.source) - len(strings.TrimLeftFunc(l.source[l.at:], isBlank))
		if l.peek(0) == '#' {
			return true
		}
		l.skipTo("\n")
	}
	return false
}

// chooseBranch passes the code that the directive just read turns off. It shows holds
// every condition on the way, and says whether the answer matters.
func (l *lexer) chooseBranch(name, argument string, holds func(condition string, matters bool) bool) {
	choosing := name == "if"
	switch name {
	case "if", "elif", "else": // the last two are reached from the branch that was taken
		if holds(argument, choosing) && choosing {
			return
		}
	default:
		return
	}
	for depth := 0; l.skipToDirective(); {
		switch name, argument := l.directiveLine(); name {
		case "if":
			holds(argument, false)
			depth++
		case "elif", "else":
			if matters := choosing && depth == 0; (name == "else" || holds(argument, matters)) && matters {
				return
			}
		case "endif":
			if depth--; depth < 0 {
				return
			}
		}
	}
}
