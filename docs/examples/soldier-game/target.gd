extends Area2D
## Stands still, and shows its health.

signal hurt(health: float)

@export var health := 1000.0


func take(damage: float) -> void:
	health -= damage
	hurt.emit(health)
	queue_redraw()


func _draw() -> void:
	draw_circle(Vector2.ZERO, $Shape.shape.radius, Color.INDIAN_RED)
	draw_string(ThemeDB.fallback_font, Vector2(-20, -50), str(health))
