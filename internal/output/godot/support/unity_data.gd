class_name UnityData
extends Resource
## The base of every exported class.

const UnityLink = preload("unity_link.gd")

## Why a value is not known, by property name. Such a value is [code]null[/code].
@export var unresolved: Dictionary = {}
# On a file's main resource: the objects inside it that a link can name.
@export_storage var _parts: Dictionary = {}


## Whether this is of the given class or a subclass. Pass the class or its name.
func is_a(type: Variant) -> bool:
	var candidate: Script = get_script()
	while candidate != null:
		if candidate == type if type is Script else candidate.get_global_name() == type:
			return true
		candidate = candidate.get_base_script()
	return false


# Returns what a stored link, or a list of them, stands for.
func _follow(stored: Variant) -> Variant:
	if stored is Array:
		return (stored as Array).map(_follow)
	if stored is UnityLink:
		return (stored as UnityLink).follow()
	return stored
