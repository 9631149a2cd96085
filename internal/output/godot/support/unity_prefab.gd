class_name UnityPrefab
extends "unity_data.gd"
## The script data of a prefab or scene, by node and class.

const UnityObject = preload("unity_object.gd")

## The name of the root GameObject.
@export var unity_name: String
## The file in the Unity project.
@export var unity_path: String
## That file's GUID.
@export var unity_guid: String
## Why the file may hold more than [member components], such as a missing nested prefab.
@export var incomplete: Array[String] = []
## Every script, depth first from the root.
@export var components: Array[UnityObject] = []


## Returns the data of the first script of a class on a node of an exported scene, or [code]null[/code].
static func script_on(node: Node, type: Variant) -> UnityObject:
	for component in scripts_on(node):
		if component.is_a(type):
			return component
	return null


## Returns the data of every script on a node of an exported scene.
static func scripts_on(node: Node) -> Array[UnityObject]:
	var found: Array[UnityObject] = []
	for link: UnityLink in node.get_meta(&"unity_scripts", []):
		found.append(link.follow())
	return found


## Returns a new instance of the prefab's scene.
func instantiate() -> Node:
	return UnityLink._instantiate(unity_path)


## Returns the first of [method find_all], or [code]null[/code].
func find(type: Variant, node: String = "") -> UnityObject:
	var found := find_all(type, node)
	return null if found.is_empty() else found[0]


## Returns the scripts of a class, given as itself or by name. [param node]
## narrows them to a GameObject, by its name or the end of its path.
## Those on inactive GameObjects come last.
func find_all(type: Variant, node: String = "") -> Array[UnityObject]:
	var found: Array[UnityObject] = []
	var inactive: Array[UnityObject] = []
	for component in components:
		if component.is_a(type) and (node.is_empty() or ("/" + component.unity_node).ends_with("/" + node)):
			(inactive if component.unity_active == false else found).append(component)
	found.append_array(inactive)
	return found
