@tool
class_name UnitySprite
extends "unity_reference.gd"
## A sprite, with its place in its texture.

## A [Rect2] in pixels from the texture's bottom left corner, as in Unity.
## It is [code]null[/code] for a sprite that covers its texture.
@export var rect: Variant
## From (0, 0) at the sprite's bottom left to (1, 1) at its top right.
@export var pivot: Vector2
## How many pixels make one Unity unit.
@export var pixels_per_unit: float


## Loads the sprite's part of its texture. Returns [code]null[/code] if the file is not there.
func load_texture() -> Texture2D:
	var sheet := load_media() as Texture2D
	if sheet == null or rect == null:
		return sheet
	var region: Rect2 = rect
	region.position.y = sheet.get_height() - region.end.y
	var texture := AtlasTexture.new()
	texture.atlas = sheet
	texture.region = region
	return texture


## Returns the way from the pivot to the middle of the sprite's texture, in its pixels and with y up.
func center_offset(texture: Texture2D, flip_x := false, flip_y := false) -> Vector2:
	return (Vector2(0.5, 0.5) - pivot) * texture.get_size() * Vector2(-1 if flip_x else 1, -1 if flip_y else 1)
