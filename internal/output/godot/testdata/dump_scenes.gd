extends SceneTree
# Puts each scene that a job lists into the world, and writes where its GameObjects are as JSON lines.


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	var out := FileAccess.open(arguments[1], FileAccess.WRITE)
	for path: String in JSON.parse_string(FileAccess.get_file_as_string(arguments[0])):
		var instance := (load(path) as PackedScene).instantiate()
		root.add_child(instance)
		var nodes := {}
		collect(instance, nodes)
		out.store_line(JSON.stringify({"path": path, "nodes": nodes}, "", false, true))
		await physics_frame # whatever the physics dislikes is reported in a step
		instance.free()
	out.close()
	quit()


func collect(node: Node, nodes: Dictionary) -> void:
	var physical := node is CollisionObject2D or node is CollisionObject3D
	var is_shape := node is CollisionShape2D or node is CollisionPolygon2D or node is CollisionShape3D
	if is_shape and node.get_parent() is not CollisionObject2D and node.get_parent() is not CollisionObject3D:
		push_error("%s is under no body or area" % node.get_path())
	if (physical or is_shape) and not is_unscaled(node.global_transform):
		push_error("%s is scaled: %s" % [node.get_path(), node.global_transform])
	if node.has_meta(&"unity_ids"):
		var at: Variant = node.global_transform
		var columns: Array = [at.x, at.y, Vector2.ZERO, at.origin] if node is Node2D else [at.basis.x, at.basis.y, at.basis.z, at.origin]
		nodes[str(node.get_meta(&"unity_ids")[0])] = {
			"flat": node is Node2D, "unscaled": physical or node.has_meta(&"unity_scale"), "visible": node.visible,
			"columns": columns.map(func(v: Variant) -> Array: return [v.x, v.y, v.z if v is Vector3 else 0.0]),
			"scripts": node.get_meta(&"unity_scripts", []).map(func(link: Resource) -> String: return str(link.follow().unity_id)),
			"unresolved": node.get_meta(&"unresolved", {}),
		}
	for child in node.get_children():
		collect(child, nodes)


func is_unscaled(at: Variant) -> bool:
	if at is Transform2D:
		at = Transform3D(Vector3(at.x.x, at.x.y, 0), Vector3(at.y.x, at.y.y, 0), Vector3.BACK, Vector3.ZERO)
	var square: Basis = at.basis.transposed() * at.basis
	var error := (square.x - Vector3.RIGHT).length() + (square.y - Vector3.UP).length() + (square.z - Vector3.BACK).length()
	return error < 1e-3 and at.basis.determinant() > 0
