@tool
extends CollisionShape3D
# Makes the shape of a MeshCollider, if its model is in the media folder and the node has no other.

@export var source: Resource
@export var mesh_name: String
## In place of a model, one of Unity's built-in meshes.
@export var primitive: Mesh
## Applied to the mesh's points, since a shape must not be scaled.
@export var baked: Transform3D
@export var convex: bool

var _made: Shape3D


func _ready() -> void:
	if shape != null:
		return
	var mesh: Mesh = primitive if source == null else source.call(&"load_mesh", mesh_name)
	if mesh == null:
		return
	if convex:
		var hull := mesh.create_convex_shape()
		hull.points = baked * hull.points
		_made = hull
	else:
		var faces := baked * mesh.get_faces()
		if baked.basis.determinant() < 0.0: # a mirror turns the faces inside out
			faces.reverse()
		var triangles := ConcavePolygonShape3D.new()
		triangles.set_faces(faces)
		_made = triangles
	shape = _made


# An inherited scene must not save what was made, or it would miss a change to the model.
func _validate_property(property: Dictionary) -> void:
	if property.name == "shape" and shape == _made:
		property.usage &= ~PROPERTY_USAGE_STORAGE
