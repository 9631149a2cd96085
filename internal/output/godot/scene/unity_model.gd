@tool
extends Node3D
# Shows a whole model, if it is in the media folder.

@export var source: Resource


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
		# Unity makes a lone top node the root, so its transform is already this node's parent's.
		var tops := model.get_children().filter(func(child: Node) -> bool: return child is Node3D)
		if tops.size() == 1 and tops[0] is not Skeleton3D:
			(tops[0] as Node3D).transform = Transform3D.IDENTITY
		add_child(model)
