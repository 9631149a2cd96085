@tool
class_name UnityReference
extends Resource
## Something in the Unity project that has no exported data, such as a sound or a Transform.

const UnityLink = preload("unity_link.gd")

## Where the Godot project keeps its copies of the Unity project's files.
static var media_root: String = "res://"

## The file in the Unity project. Empty if it is missing, or built into Unity.
@export var path: String
## That file's GUID.
@export var guid: String
## The object's id within that file.
@export var id: int
## The object's name where it is known, or else the file's.
@export var name: String
## For a part of a prefab: the path of its GameObject from the root.
@export var node: String
## The exported data of the file at [member path], if it has any.
@export var file: String
## Why a value is not known, by property name. Under [code]data[/code] is why the file cannot be looked into.
@export var unresolved: Dictionary = {}


## Returns the exported data of the file that holds the object, or [code]null[/code].
func data() -> Resource:
	return null if file.is_empty() else UnityLink.open(file)


## Returns the first of [method find_all], or [code]null[/code].
func find(type: Variant, on_node: String = "") -> Resource:
	var found := find_all(type, on_node)
	return null if found.is_empty() else found[0]


## Searches the prefab that holds the object, as [method UnityPrefab.find_all] does.
## If the prefab is missing, it finds nothing and warns of why.
func find_all(type: Variant, on_node: String = "") -> Array:
	if unresolved.has("data"):
		push_warning(unresolved["data"])
	var holder := data()
	return holder.call(&"find_all", type, on_node) if holder != null and holder.has_method(&"find_all") else []


## Returns a new instance of the scene of the prefab that holds the object, or of
## a model in [member media_root]. If there is none, it says why and returns [code]null[/code].
func instantiate() -> Node:
	if unresolved.has("data"):
		push_error(unresolved["data"])
		return null
	var model := load_media() as PackedScene
	return UnityLink._instantiate(path) if model == null else model.instantiate()


## Returns the object's node in an instance of its prefab's scene, or [code]null[/code].
func node_in(instance: Node) -> Node:
	return UnityLink._node_with(id, instance)


## Loads a model's only mesh, or the one with a name. Returns [code]null[/code] if it is not there.
func load_mesh(mesh_name: String = name) -> Mesh:
	var loaded := load_media()
	if loaded is not PackedScene:
		return loaded as Mesh
	var meshes := {}
	var state := (loaded as PackedScene).get_state()
	for i in state.get_node_count():
		for property in state.get_node_property_count(i):
			if state.get_node_property_name(i, property) == &"mesh":
				meshes[String(state.get_node_name(i))] = state.get_node_property_value(i, property)
	return meshes.values()[0] if meshes.size() == 1 else meshes.get(mesh_name.validate_node_name())


## Loads the file from [member media_root], with or without its Assets folder.
## Returns [code]null[/code] if it is not there.
func load_media() -> Resource:
	for relative: String in [path, path.trim_prefix("Assets/")]:
		var candidate := media_root.path_join(relative)
		if not relative.is_empty() and ResourceLoader.exists(candidate):
			return ResourceLoader.load(candidate)
	return null
