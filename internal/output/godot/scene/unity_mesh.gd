@tool
extends MeshInstance3D
# Shows one mesh of a model, if that is in the media folder and the node has no other.

@export var source: Resource
@export var mesh_name: String

var _loaded: Mesh


func _ready() -> void:
	if mesh == null and source != null:
		_loaded = source.call(&"load_mesh", mesh_name)
		mesh = _loaded


# An inherited scene must not save what was loaded, or it would need the file.
func _validate_property(property: Dictionary) -> void:
	if property.name == "mesh" and mesh == _loaded:
		property.usage &= ~PROPERTY_USAGE_STORAGE
