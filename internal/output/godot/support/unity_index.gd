class_name UnityIndex
extends Resource
## Finds exported data, and loads only what is asked for.

const UnityData = preload("unity_data.gd")
const UnityLink = preload("unity_link.gd")

## Each asset's file within the export, by GUID.
@export var guids: Dictionary = {}
## The files that hold a class or a subclass of it, by class name.
@export var classes: Dictionary = {}
## The files for each [code]Resources.Load[/code] path, in lower case.
@export var resources: Dictionary = {}
## Each table's file, by name.
@export var tables: Dictionary = {}


## Returns the asset or prefab with a GUID, or [code]null[/code].
func by_guid(guid: String) -> Resource:
	return _open(guids.get(guid.to_lower(), ""))


## Returns every asset and component of a class, given as itself or by name.
## Those on inactive GameObjects come last.
func by_class(type: Variant) -> Array[Resource]:
	var found: Array[Resource] = []
	var inactive: Array[Resource] = []
	for file: String in _files_of(type):
		var main := _open(file)
		var inside: Array = main.get(&"unity_sub_assets" if &"unity_id" in main else &"components")
		for object: UnityData in [main] + inside:
			if object.is_a(type):
				(inactive if object.get(&"unity_active") == false else found).append(object)
	found.append_array(inactive)
	return found


## Returns what [code]Resources.Load(path)[/code] would, or [code]null[/code].
func by_resources_path(path: String) -> Resource:
	return _open(resources.get(path.to_lower(), [""])[0])


## Returns what [code]Resources.LoadAll(folder)[/code] would.
func in_resources_folder(folder: String) -> Array[Resource]:
	var found: Array[Resource] = []
	var start := folder.to_lower().trim_suffix("/") + "/"
	for path: String in resources:
		if start == "/" or (path + "/").begins_with(start):
			for file: String in resources[path]:
				found.append(_open(file))
	return found


## Returns the table with a name, or [code]null[/code].
func table(name: String) -> Resource:
	return _open(tables.get(name, ""))


# A script of your own is listed under the generated class that it extends.
func _files_of(type: Variant) -> Array:
	while type is Script:
		var listed := String(type.get_global_name())
		if classes.has(listed):
			return classes[listed]
		type = type.get_base_script()
	return [] if type == null else classes.get(String(type), [])


func _open(file: String) -> Resource:
	return null if file.is_empty() else UnityLink.open(file)
