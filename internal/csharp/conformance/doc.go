// Package conformance has only tests. They take C# through the parser, binder, interpreter
// and System library together, and compare the results with those of .NET.
package conformance
