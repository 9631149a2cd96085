package project

// MayHide reports whether the part that Opaque describes could hold an object
// of the class. A model holds only a few engine types, and never a script.
func (o *Object) MayHide(class string) bool {
	h := o.unknownPart()
	return h != nil && (!h.model || modelsCanHold(class))
}

// HasKnownName reports whether Name is the real name, and not a placeholder
// for that of a part of a model or of an unreadable prefab.
func (o *Object) HasKnownName() bool { return o.Opaque() == "" || o.Name() != unknownName }
