extends SceneTree
# Loads the files that a job lists, and writes what the engine holds as JSON lines.
# Numbers and text go as hex, since Godot's own JSON would round and mangle them.

var enclosing: Array[Resource] = []


func _init() -> void:
	var arguments := OS.get_cmdline_user_args()
	var out := FileAccess.open(arguments[1], FileAccess.WRITE)
	for path: String in JSON.parse_string(FileAccess.get_file_as_string(arguments[0])):
		var loaded := load(path)
		var node := {}
		if loaded is Script:
			if not loaded.can_instantiate():
				push_error(path + " does not compile")
			node = dump(loaded.get_script_constant_map()) if path.ends_with("/unity_enums.gd") else {}
		elif loaded == null:
			push_error(path + " does not load")
		elif loaded.get_script() != null:
			node = dump_resource(loaded.duplicate() if "--duplicate" in arguments else loaded)
		out.store_line(JSON.stringify({"path": path, "node": node}))
	out.close()
	quit()


func dump(v: Variant) -> Dictionary:
	var node := {"type": type_string(typeof(v))}
	match typeof(v):
		TYPE_NIL:
			pass
		TYPE_BOOL, TYPE_INT:
			node.text = str(v)
		TYPE_FLOAT:
			node.hex = PackedFloat64Array([v]).to_byte_array().hex_encode()
		TYPE_STRING:
			node.hex = v.to_utf8_buffer().hex_encode()
		TYPE_ARRAY, TYPE_PACKED_BYTE_ARRAY:
			node.items = Array(v).map(dump)
		TYPE_DICTIONARY:
			node.members = {}
			for key: String in v:
				node.members[key] = dump(v[key])
		TYPE_OBJECT:
			return dump_object(v)
		_:
			node.items = numbers(v).map(dump)
	return node


func numbers(v: Variant) -> Array:
	match typeof(v):
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [v.x, v.y]
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return [v.x, v.y, v.z]
		TYPE_COLOR:
			return [v.r, v.g, v.b, v.a]
		TYPE_RECT2, TYPE_RECT2I, TYPE_AABB:
			return numbers(v.position) + numbers(v.size)
		TYPE_PROJECTION:
			return numbers(v.x) + numbers(v.y) + numbers(v.z) + numbers(v.w)
	return [v.x, v.y, v.z, v.w]


func dump_object(object: Resource) -> Dictionary:
	if object == null:
		return {"type": "Nil"}
	if object is Curve or object is Gradient:
		var samples := []
		for i in 40:
			var at := (i + 0.37) / 40
			if object is Curve:
				at = lerpf(object.min_domain, object.max_domain, at)
			samples.append_array([at, object.sample(at)])
		return {"type": object.get_class(), "items": samples.map(dump)}
	if &"unity_guid" in object and not enclosing.is_empty():
		var target := {"path": dump(object.unity_path), "guid": dump(object.unity_guid), "id": dump(object.get(&"unity_id"))}
		return {"type": "link", "members": target}
	if object in enclosing:
		return {"type": "cycle", "text": str(enclosing.size() - enclosing.find(object))}
	return dump_resource(object)


func dump_resource(object: Resource) -> Dictionary:
	var members := {}
	var names: Array = object.get_property_list().filter(func(p: Dictionary) -> bool: return p.usage & PROPERTY_USAGE_SCRIPT_VARIABLE)
	for property: Dictionary in names:
		var name: String = property.name
		if name == "_parts" or name.begins_with("_") and name.ends_with("_link"):
			continue
		if name == "unity_sub_assets" or name == "components" and &"unity_id" not in object and &"unity_guid" in object:
			members[name] = {"type": "Array", "items": Array(object.get(name)).map(dump_resource)}
			continue
		enclosing.append(object)
		members[name] = dump(object.get(name))
		enclosing.pop_back()
	return {"type": "resource", "text": object.get_script().get_global_name(), "members": members}
