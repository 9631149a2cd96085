package engine

import (
	"math"

	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// roundAxes returns the axes whose scale stretches a collider's radius, or nil
// if it has no radius.
func (s *Space) roundAxes(collider *project.Object) []int {
	switch collider.Type() {
	case "CircleCollider2D":
		return []int{0, 1}
	case "SphereCollider":
		return []int{0, 1, 2}
	case "CharacterController":
		return []int{0, 2}
	case "CapsuleCollider":
		direction, failure := s.reader.Number(collider, "m_Direction")
		s.note(failure)
		along := int(uint64(int64(direction)) % 3)
		return []int{(along + 1) % 3, (along + 2) % 3}
	default:
		return nil
	}
}

// RoundColliders finds the colliders with a radius on the GameObject of given.
// If that is itself a collider, no other counts.
func (s *Space) RoundColliders(given *project.Object) Matches {
	candidates := given.Components()
	if given.Is("Collider") || given.Is("Collider2D") || s.roundAxes(given) != nil {
		candidates = []*project.Object{given}
	}
	var m Matches
	for _, c := range candidates {
		if s.roundAxes(c) != nil {
			m.Found = append(m.Found, c)
		}
	}
	if holder := given.GameObject(); len(m.Found) == 0 && holder.MayHide("SphereCollider") {
		m.Gap = holder.Opaque()
	}
	return m
}

// Radius returns a round collider's radius, times the largest scale across it.
func (s *Space) Radius(collider *project.Object) float64 {
	radius, failure := s.reader.Number(collider, "m_Radius")
	largest := s.largestAcross(collider, s.Scale(collider.GameObject()))
	s.note(failure)
	return radius * largest
}

func (s *Space) largestAcross(collider *project.Object, scale maths.Vec3) (largest float64) {
	for _, axis := range s.roundAxes(collider) {
		largest = max(largest, math.Abs(scale[axis]))
	}
	return largest
}
