extends RigidBody2D
## Hurts the enemies that it meets, as many as its Unity script allowed.

const LIFETIME := 3.0

var damage := 0.0

@onready var _hits_left: int = (UnityPrefab.script_on(self, PlayerAttack) as PlayerAttack).max_enemy_hit


func _ready() -> void:
	($Trigger as Area2D).area_entered.connect(_on_area_entered)
	get_tree().create_timer(LIFETIME).timeout.connect(queue_free)


func _draw() -> void:
	draw_circle(Vector2.ZERO, $Trigger/Shape.shape.radius, Color.GOLD)


func _on_area_entered(area: Area2D) -> void:
	if _hits_left > 0 and area.is_in_group(&"Enemy"):
		area.call(&"take", damage)
		_hits_left -= 1
		if _hits_left == 0:
			queue_free()
