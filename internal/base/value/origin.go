package value

// Via says how a value got where it is.
type Via uint8

// The ways a value can arrive.
const (
	Computed   Via = iota // by a formula, or from nowhere in the project
	Stored                // written in an asset
	Overridden            // set by a prefab instance or variant
	Replaced              // put in the place of a stored value by --with
	Defaulted             // absent from the file, so taken from the C#
	Constant              // a C# constant
	Neutral               // the initial value of a C# field that no file stores
)

var viaNames = [...]string{
	Computed: "computed", Stored: "stored", Overridden: "override", Defaulted: "default", Constant: "constant", Neutral: "neutral",
	Replaced: "with",
}

func (v Via) String() string { return viaNames[v] }

// Origin is the place that a value was read from.
type Origin struct {
	File string
	Line int
	Via  Via
}

// Origin returns where v was read from.
func (v Value) Origin() Origin {
	if v.file == nil {
		return Origin{Via: v.via}
	}
	return Origin{File: *v.file, Line: int(v.line), Via: v.via}
}

// At returns v with its origin set. The file name is held by pointer because
// millions of values share it.
func (v Value) At(file *string, line int, via Via) Value {
	v.SetOrigin(file, line, via)
	return v
}

// SetOrigin is At in place, for loops in which copying v would show.
func (v *Value) SetOrigin(file *string, line int, via Via) {
	v.file, v.line, v.via = file, int32(line), via
}

// From returns v with the origin of other.
func (v Value) From(other Value) Value {
	v.file, v.line, v.via = other.file, other.line, other.via
	return v
}

// AllFrom returns a copy of v in which every nested value has the origin of other.
func (v Value) AllFrom(other Value) Value {
	if v.members != nil {
		members := make([]Member, len(v.members))
		for i, m := range v.members {
			members[i] = Member{Name: m.Name, Value: m.Value.AllFrom(other)}
		}
		v.members = members
	}
	return v.From(other)
}
