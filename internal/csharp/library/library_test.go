package library

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/test/dotnettest"
)

func TestDeclarationsParse(t *testing.T) {
	for _, file := range Files() {
		if len(file.Diagnostics) > 0 {
			t.Error(file.Diagnostics)
		}
	}
}

// compilerSupport is what the compiler wants of a core library, and the interpreter does not.
const compilerSupport = `
namespace System
{
    public class ParamArrayAttribute : Attribute { }
    public class AttributeUsageAttribute : Attribute
    {
        public AttributeUsageAttribute(AttributeTargets on) { }
        public bool AllowMultiple { get; set; }
        public bool Inherited { get; set; }
    }
    public enum AttributeTargets { }
    public partial struct Decimal
    {
        public extern Decimal(int value);
        public extern Decimal(int low, int middle, int high, bool negative, byte scale);
        public static extern decimal operator -(decimal d);
        public static extern bool operator <(decimal a, decimal b);
        public static extern bool operator >(decimal a, decimal b);
        public static extern bool operator <=(decimal a, decimal b);
        public static extern bool operator >=(decimal a, decimal b);
        public static extern explicit operator float(decimal d);
        public static extern explicit operator double(decimal d);
    }
    public struct RuntimeFieldHandle { }
}
namespace System.Reflection { public class DefaultMemberAttribute : Attribute { public DefaultMemberAttribute(string name) { } } }
namespace System.Runtime.InteropServices { public class OutAttribute : Attribute { } }
namespace System.Runtime.CompilerServices
{
    public class ExtensionAttribute : Attribute { }
    public class DecimalConstantAttribute : Attribute { public DecimalConstantAttribute(byte scale, byte sign, uint high, uint middle, uint low) { } }
}
`

// The binder is lenient, so the real compiler is what finds a misspelt name or a missing interface member.
func TestSystemIsValidCSharp(t *testing.T) {
	sources := map[string]string{"support.cs": compilerSupport}
	for _, file := range Files() {
		if strings.HasPrefix(file.Path, "system/") {
			sources[file.Path] = file.Source
		}
	}
	dotnettest.Require(t).Compile(t, sources, "-target:library", "-langversion:9", "-warn:0", "-runtimemetadataversion:v4.0.30319")
}
