package scene

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// mostSolidPoints bounds the search for crossings, and Godot's own work of splitting polygons at each load.
const mostSolidPoints = 2000

// polygons returns a node for each path. Godot can fill only a simple polygon,
// and has no holes, so any other collider is kept as its outlines.
func (s *builder) polygons(g *gameObject, collider *project.Object, frame affine, stored [][]maths.Vec3) []*node {
	var paths [][]maths.Vec3
	for _, path := range stored {
		if path = slices.Compact(inFrame(frame, path)); path[0] == path[len(path)-1] {
			path = path[:len(path)-1]
		}
		if len(path) >= 3 {
			paths = append(paths, path)
		}
	}
	solid := canFill(paths)
	if len(paths) == 0 {
		g.omit(collider, "it has no path of three points")
	} else if !solid {
		g.omit(collider, "its inside: the paths cross, make a hole or have over 2,000 points, so only their outlines collide")
	}
	nodes := make([]*node, len(paths))
	for i, path := range paths {
		nodes[i] = &node{name: "Shape", class: "CollisionPolygon2D", global: frame}
		if !solid {
			nodes[i].set("build_mode", "1")
		}
		nodes[i].set("polygon", s.points(path))
	}
	return nodes
}

func canFill(paths [][]maths.Vec3) bool {
	if len(slices.Concat(paths...)) > mostSolidPoints {
		return false
	}
	for i, path := range paths {
		if area(path) == 0 || touchesItself(path) {
			return false
		}
		for j, other := range paths {
			// Paths may share corners and sides, so a hole is one that lies wholly inside another.
			if i != j && !slices.ContainsFunc(path, func(point maths.Vec3) bool { return !encloses(other, point) }) {
				return false
			}
		}
	}
	return true
}

// side is positive if c lies left of the line from a to b, and 0 if on it.
func side(a, b, c maths.Vec3) float64 {
	back := a.Times(-1)
	return b.Add(back).Cross(c.Add(back))[2]
}

// area is twice that of a polygon, and negative if it runs clockwise.
func area(path []maths.Vec3) (sum float64) {
	for i := 2; i < len(path); i++ {
		sum = maths.Sum(sum, side(path[0], path[i-1], path[i]))
	}
	return sum
}

func touchesItself(path []maths.Vec3) bool {
	n := len(path)
	for i := range n {
		for j := i + 2; j < n && j-i < n-1; j++ {
			if meet(path[i], path[i+1], path[j], path[(j+1)%n]) {
				return true
			}
		}
	}
	return false
}

// meet reports whether the segments ab and cd have a point in common.
func meet(a, b, c, d maths.Vec3) bool {
	for axis := range 2 {
		if max(a[axis], b[axis]) < min(c[axis], d[axis]) || max(c[axis], d[axis]) < min(a[axis], b[axis]) {
			return false
		}
	}
	return side(a, b, c)*side(a, b, d) <= 0 && side(c, d, a)*side(c, d, b) <= 0
}

func encloses(path []maths.Vec3, point maths.Vec3) (inside bool) {
	for i, a := range path {
		b := path[(i+1)%len(path)]
		if (a[1] > point[1]) != (b[1] > point[1]) && side(a, b, point)*(b[1]-a[1]) > 0 {
			inside = !inside
		}
	}
	return inside
}

// rounded grows an anticlockwise convex polygon by a radius, with a few straight pieces at each corner.
func rounded(corners []maths.Vec3, radius float64) []maths.Vec3 {
	const pieces = 4
	if radius <= 0 {
		return corners
	}
	outward := func(from int) float64 {
		a, b := corners[from%len(corners)], corners[(from+1)%len(corners)]
		return math.Atan2(a[0]-b[0], b[1]-a[1])
	}
	var points []maths.Vec3
	for i, corner := range corners {
		start := outward(i + len(corners) - 1)
		sweep := maths.Repeat(outward(i)-start, 2*math.Pi)
		for piece := range pieces + 1 {
			sin, cos := maths.SinCos(maths.Sum(start, sweep*float64(piece)/pieces))
			points = append(points, corner.Add(maths.Vec3{cos, sin}.Times(radius)))
		}
	}
	return points
}
