package types

// Kind is the sort of a type. Each primitive is a kind of its own.
type Kind uint8

// The kinds of type.
const (
	Missing Kind = iota // a name with no source, which may be of any kind and have any members
	Void
	Null // of the literal null
	Bool
	Char
	SByte
	Byte
	Short
	UShort
	Int
	UInt
	Long
	ULong
	Float
	Double
	Decimal
	String
	Object // also dynamic
	Class  // also records and anonymous types
	Struct // also tuples
	Interface
	Enum
	Delegate
	Array
	Nullable
	TypeParam
)

// basicNames gives the keyword of each kind up to Object, and its name in the System namespace.
var basicNames = [...]struct{ keyword, system string }{
	Void: {"void", "Void"}, Null: {"null", "<null>"}, Bool: {"bool", "Boolean"}, Char: {"char", "Char"},
	SByte: {"sbyte", "SByte"}, Byte: {"byte", "Byte"}, Short: {"short", "Int16"}, UShort: {"ushort", "UInt16"},
	Int: {"int", "Int32"}, UInt: {"uint", "UInt32"}, Long: {"long", "Int64"}, ULong: {"ulong", "UInt64"},
	Float: {"float", "Single"}, Double: {"double", "Double"}, Decimal: {"decimal", "Decimal"},
	String: {"string", "String"}, Object: {"object", "Object"},
}

// IsBasic reports whether there is one type of this kind, which Universe.Basic returns.
func (k Kind) IsBasic() bool { return Void <= k && k <= Object }

// IsInteger reports whether k is an integer type or char.
func (k Kind) IsInteger() bool { return Char <= k && k <= ULong }

// IsNumeric reports whether k is an integer, char, float, double or decimal.
func (k Kind) IsNumeric() bool { return Char <= k && k <= Decimal }

// IsSigned reports whether k is a number that can be negative.
func (k Kind) IsSigned() bool {
	return k == SByte || k == Short || k == Int || k == Long || Float <= k && k <= Decimal
}

// Bits returns the width of a number, or 0.
func (k Kind) Bits() int {
	switch k {
	case SByte, Byte:
		return 8
	case Char, Short, UShort:
		return 16
	case Int, UInt, Float:
		return 32
	case Long, ULong, Double:
		return 64
	case Decimal:
		return 128
	}
	return 0
}

// Wrap returns what an integer of kind k holds when given the low bits of n. A ulong keeps all of them.
func (k Kind) Wrap(n int64) int64 {
	spare := 64 - k.Bits()
	if k.IsSigned() {
		return n << spare >> spare
	}
	return int64(uint64(n) << spare >> spare)
}
