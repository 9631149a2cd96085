@tool
extends Sprite2D
# Shows a sprite of Unity's, if its texture is in the media folder and the node has no other.

@export var source: Resource
## What a sliced or tiled sprite is stretched to, or zero for a simple one.
@export var size: Vector2

var _loaded: Texture2D


func _ready() -> void:
	if texture != null or source == null:
		return
	_loaded = source.call(&"load_texture")
	if _loaded == null:
		return
	texture = _loaded
	offset = source.call(&"center_offset", _loaded, flip_h, flip_v) * Vector2(1, -1)
	if size != Vector2.ZERO:
		scale = size / _loaded.get_size()


# An inherited scene must not save what was loaded, or it would need the file.
func _validate_property(property: Dictionary) -> void:
	if property.name == "texture" and texture == _loaded:
		property.usage &= ~PROPERTY_USAGE_STORAGE
