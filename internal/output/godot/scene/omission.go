package scene

import (
	"strings"

	"github.com/unity2data/unity2data/internal/unity/project"
)

// colliderOmission says why a collider gives no shape whatever it stores, or returns "".
func colliderOmission(collider *project.Object) string {
	switch collider.Type() {
	case "CompositeCollider2D":
		return "its colliders are kept as separate shapes, and not merged"
	case "TilemapCollider2D":
		return "its shapes come from the tiles; give the TileSet of a TileMapLayer a physics layer"
	case "TerrainCollider":
		return "its shape is the terrain's; build it with a HeightMapShape3D"
	case "WheelCollider":
		return "a wheel is a ray with a suspension; build it with a VehicleWheel3D under a VehicleBody3D"
	default:
		return ""
	}
}

// omissionReason says why a component has no node, and what to build in its place.
func omissionReason(component *project.Object, flat bool) string {
	own, other := "3D", "2D"
	if flat {
		own, other = other, own
	}
	engineType := component.Type()
	switch {
	case component.Is("Collider") || component.Is("Collider2D") || strings.HasPrefix(engineType, "Rigidbody"):
		return "it is of the " + other + " physics, and the scene is " + own
	case component.Is("Joint") || component.Is("Joint2D"):
		return "build it with a kind of Joint" + own
	case component.Is("Effector2D"):
		return "build it with an Area2D's gravity or a shape's one_way_collision"
	}
	switch engineType {
	case "MeshFilter", "MeshRenderer", "SkinnedMeshRenderer":
		return "a 2D scene shows no mesh"
	case "RectTransform":
		return "only its position is kept, and not its size and anchors; build the interface with Control nodes"
	}
	if counterpart := counterpartOf(engineType); counterpart != "" {
		return "build it with " + strings.ReplaceAll(counterpart, "*", own)
	}
	return "it is not converted"
}

// counterpartOf names Godot's nearest thing to a component. A * stands for 2D or 3D.
func counterpartOf(engineType string) string {
	switch engineType {
	case "Animator", "Animation", "PlayableDirector":
		return "an AnimationPlayer"
	case "AudioSource":
		return "an AudioStreamPlayer*"
	case "AudioListener":
		return "an AudioListener*"
	case "Camera":
		return "a Camera*"
	case "Light":
		return "a kind of Light*"
	case "ParticleSystem", "ParticleSystemRenderer", "VisualEffect", "VFXRenderer":
		return "a GPUParticles*"
	case "LineRenderer", "TrailRenderer":
		return "a Line2D, or a mesh"
	case "NavMeshAgent":
		return "a NavigationAgent*"
	case "NavMeshObstacle":
		return "a NavigationObstacle*"
	case "Canvas", "CanvasGroup", "CanvasRenderer":
		return "Control nodes"
	case "TextMesh":
		return "a Label or a Label3D"
	case "Grid", "Tilemap", "TilemapRenderer":
		return "a TileMapLayer"
	case "SortingGroup":
		return "z_index"
	case "LODGroup":
		return "visibility ranges"
	default:
		return ""
	}
}
