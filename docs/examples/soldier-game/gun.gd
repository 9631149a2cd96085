extends Node2D
## Fires at the nearest enemy in range. Every number comes from the export.

signal fired(bullet: RigidBody2D)
signal reload_started
signal reloaded

const PIXELS_PER_UNIT := 100.0

@export var stats: WeaponsRecord
@export var bullet_scene: PackedScene

var _wait := 0.0
var _reloading := false

@onready var _ammo := stats.magazine
@onready var _muzzle: Node2D = $Weapon/BulletSpawnPoint


func _physics_process(delta: float) -> void:
	if _wait > 0.0:
		_wait -= delta
	if _wait > 0.0:
		return
	if _reloading:
		_reloading = false
		_ammo = stats.magazine
		reloaded.emit()
	elif _ammo == 0:
		_reloading = true
		_wait += stats.reload_time
		reload_started.emit()
	else:
		var target := _nearest_enemy()
		if target != null:
			_fire_at(target)


func _draw() -> void:
	draw_line(Vector2.ZERO, to_local(_muzzle.global_position), Color.GRAY, 12.0)


func _nearest_enemy() -> Node2D:
	var nearest: Node2D
	var reach := stats.range * PIXELS_PER_UNIT
	for enemy: Node2D in get_tree().get_nodes_in_group(&"Enemy"):
		if global_position.distance_to(enemy.global_position) <= reach:
			nearest = enemy
			reach = global_position.distance_to(enemy.global_position)
	return nearest


func _fire_at(target: Node2D) -> void:
	_ammo -= 1
	_wait += stats.fire_interval
	look_at(target.global_position)
	var bullet: RigidBody2D = bullet_scene.instantiate()
	bullet.set(&"damage", stats.damage)
	bullet.top_level = true
	bullet.position = _muzzle.global_position
	bullet.linear_velocity = global_transform.x * stats.projectile_speed * PIXELS_PER_UNIT
	add_child(bullet)
	fired.emit(bullet)
