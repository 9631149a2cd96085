class_name UnityLink
extends Resource
## Names exported data, which is loaded when it is first read.
##
## Godot cannot load files that depend on each other, and loads a chain of them
## whole. So a reference is stored as a link, and its property follows it.

# Held here and not by the links, whose cycles would never be freed.
static var _opened: Dictionary = {}
# Your scripts that generated ones extend, which Godot must not free early on quitting.
static var _bases: Dictionary = {}

## The resource's path within the export.
@export var file: String
## The object within that file, or nothing for its main resource.
@export var part: String


## Loads a file by its path within the export, wherever the export lies.
static func open(path: String) -> Resource:
	if not _opened.has(path):
		_opened[path] = ResourceLoader.load(_in_export(path))
	return _opened[path]


## Lets go of everything that links have loaded, as between two levels.
static func release() -> void:
	_opened.clear()


static func _in_export(path: String) -> String:
	return (new().get_script() as Script).resource_path.get_base_dir().get_base_dir().path_join(path)


# Makes an instance of the scene of the prefab at a path in the Unity project.
static func _instantiate(prefab: String) -> Node:
	const INDEX = "scenes/index.tres"
	var scenes: Dictionary = open(INDEX).get_meta(&"scenes") if _opened.has(INDEX) or ResourceLoader.exists(_in_export(INDEX)) else {}
	if not scenes.has(prefab):
		push_error("%s has no scene; convert writes one for each exported prefab with --emit tscn" % prefab)
		return null
	return (open(scenes[prefab]) as PackedScene).instantiate()


# Searches a scene for the node of a GameObject or a component. Instances of other scenes inside it have ids of their own.
static func _node_with(id: int, root: Node) -> Node:
	var waiting: Array[Node] = [root]
	while not waiting.is_empty():
		var node: Node = waiting.pop_back()
		if id in node.get_meta(&"unity_ids", PackedInt64Array()):
			return node
		waiting.append_array(node.get_children().filter(func(child: Node) -> bool: return child.scene_file_path.is_empty()))
	return null


static func _keep(base: Script) -> void:
	_bases[base] = true


## Returns the linked resource.
func follow() -> Resource:
	var main := open(file)
	if main == null or part.is_empty():
		return main
	var parts: Dictionary = main.get(&"_parts")
	return parts.get(part)
