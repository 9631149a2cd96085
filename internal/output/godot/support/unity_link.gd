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
		var here: String = (new().get_script() as Script).resource_path
		_opened[path] = ResourceLoader.load(here.get_base_dir().get_base_dir().path_join(path))
	return _opened[path]


## Lets go of everything that links have loaded, as between two levels.
static func release() -> void:
	_opened.clear()


static func _keep(base: Script) -> void:
	_bases[base] = true


## Returns the linked resource.
func follow() -> Resource:
	var main := open(file)
	if main == null or part.is_empty():
		return main
	var parts: Dictionary = main.get(&"_parts")
	return parts.get(part)
