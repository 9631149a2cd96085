@tool
extends Node3D
# Shows a whole model, if it is in the media folder.

@export var source: Resource
## The names of the model's nodes that the prefab switches off.
@export var hidden_parts: PackedStringArray


func _ready() -> void:
	if source == null or get_child_count() > 0:
		return
	var loaded: Resource = source.call(&"load_media")
	if loaded is Mesh:
		var shown := MeshInstance3D.new()
		shown.mesh = loaded
		add_child(shown)
	elif loaded is PackedScene:
		var model := (loaded as PackedScene).instantiate()
		var tops := model.get_children().filter(func(child: Node) -> bool: return child is Node3D)
		if tops.size() == 1 and _is_root_in_unity(tops[0]):
			(tops[0] as Node3D).transform = Transform3D.IDENTITY
		var hidden := Array(hidden_parts).map(func(part: String) -> String: return part.validate_node_name())
		for part: Node3D in model.find_children("*", "Node3D", true, false):
			if String(part.name) in hidden:
				part.hide()
		add_child(model)


# Unity makes a lone top node the root, so that its transform is already this node's parent's.
# A rig is alone only here, where Godot has moved the meshes below it.
func _is_root_in_unity(top: Node) -> bool:
	var is_rig := top is Skeleton3D or not top.find_children("*", "Skeleton3D", true, false).is_empty()
	return not is_rig and not get_parent().has_node(NodePath(top.name))
