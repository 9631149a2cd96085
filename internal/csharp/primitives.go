package csharp

import "github.com/unity2data/unity2data/internal/base/value"

// The primitive types. They are shared by every Index, and never changed.
var (
	boolType   = primitive(value.Type{Kind: value.Bool, Name: "bool"})
	sbyteType  = primitive(value.Type{Kind: value.Int, Name: "sbyte", Bytes: 1})
	byteType   = primitive(value.Type{Kind: value.Int, Name: "byte", Bytes: 1, Unsigned: true})
	shortType  = primitive(value.Type{Kind: value.Int, Name: "short", Bytes: 2})
	ushortType = primitive(value.Type{Kind: value.Int, Name: "ushort", Bytes: 2, Unsigned: true})
	charType   = primitive(value.Type{Kind: value.Int, Name: "char", Bytes: 2, Unsigned: true})
	intType    = primitive(value.Type{Kind: value.Int, Name: "int", Bytes: 4})
	uintType   = primitive(value.Type{Kind: value.Int, Name: "uint", Bytes: 4, Unsigned: true})
	longType   = primitive(value.Type{Kind: value.Int, Name: "long", Bytes: 8})
	ulongType  = primitive(value.Type{Kind: value.Int, Name: "ulong", Bytes: 8, Unsigned: true})
	floatType  = primitive(value.Type{Kind: value.Float, Name: "float"})
	doubleType = primitive(value.Type{Kind: value.Double, Name: "double"})
	stringType = primitive(value.Type{Kind: value.String, Name: "string"})

	// systemTypes holds the types that have a keyword, by their name in the System namespace.
	systemTypes = map[string]*instance{
		"Boolean": boolType, "SByte": sbyteType, "Byte": byteType, "Int16": shortType, "UInt16": ushortType,
		"Char": charType, "Int32": intType, "UInt32": uintType, "Int64": longType, "UInt64": ulongType,
		"Single": floatType, "Double": doubleType, "String": stringType,
		"Object": exotic("object"), "Decimal": exotic("decimal"), "IntPtr": exotic("nint"), "UIntPtr": exotic("nuint"),
	}
	// systemNames maps each keyword back to that name.
	systemNames = func() map[string]string {
		names := map[string]string{"dynamic": "Object"}
		for name, t := range systemTypes {
			names[t.name] = name
		}
		return names
	}()
)

func primitive(t value.Type) *instance {
	return &instance{form: primitiveForm, name: t.Name, fullName: t.Name, typ: &t}
}

// systemAlias returns int for System.Int32 and so on, or nil.
func systemAlias(e *entity) *instance {
	if e.outer != nil || e.parts[0].scope.namespace != "System" {
		return nil
	}
	return systemTypes[e.name]
}

// underlying returns the integer type behind an enum.
func (x *Index) underlying(enum *instance) *instance {
	for _, base := range x.basesOf(enum).others {
		if base.form == primitiveForm && base.typ.Kind == value.Int {
			return base
		}
	}
	return intType
}
