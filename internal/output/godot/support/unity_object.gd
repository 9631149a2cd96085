class_name UnityObject
extends "unity_data.gd"
## The base of every ScriptableObject and MonoBehaviour.

## The object's name, or that of a component's GameObject.
@export var unity_name: String
## The path of a component's GameObject from the prefab's root.
@export var unity_node: String
## Whether a component is switched on.
@export var unity_enabled: bool = true
## Whether a component's GameObject is active, with all those above it in the file.
## Unity runs a component only if it is both enabled and active.
@export var unity_active: bool = true
## The file in the Unity project that holds the object.
@export var unity_path: String
## That file's GUID.
@export var unity_guid: String
## The object's id within that file.
@export var unity_id: int
## On the main object of an asset: the other scripted objects in its file.
@export var unity_sub_assets: Array[Resource] = []


## Returns a new instance of the scene of the prefab that holds this component.
func unity_instantiate() -> Node:
	return UnityLink._instantiate(unity_path)


## Returns this component's node in an instance of its prefab's scene, or [code]null[/code].
func unity_node_in(instance: Node) -> Node:
	return UnityLink._node_with(unity_id, instance)
