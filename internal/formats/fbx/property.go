package fbx

import (
	"fmt"
	"math"
)

// properties holds an object's P or Property records by name.
type properties map[string]*record

func propertiesOf(object *record) properties {
	found := properties{}
	for p := range object.child("Properties70", "Properties60").all("P", "Property") {
		found[p.value().text] = p
	}
	return found
}

// numbers returns the values that follow a property's name and types.
func (s *sceneReader) numbers(property *record, count int) []datum {
	if len(property.numbers) >= count { // every node reads the template's
		return property.numbers
	}
	heading := 4
	if property.name == "Property" {
		heading = 3
	}
	found := property.first(heading + count)
	for _, d := range found[heading:] {
		if !d.isNumber || math.IsNaN(d.number) || math.IsInf(d.number, 0) {
			s.fail(fmt.Errorf("its property %.100q holds something other than numbers", found[0].text))
		}
	}
	property.numbers = found[heading:]
	return property.numbers
}

func (s *sceneReader) number(property *record, absent float64) float64 {
	if property == nil {
		return absent
	}
	return s.numbers(property, 1)[0].number
}

func (s *sceneReader) vector(property *record, absent float64) Vector {
	if property == nil {
		return Vector{absent, absent, absent}
	}
	found := s.numbers(property, 3)
	return Vector{found[0].number, found[1].number, found[2].number}
}
