class_name UndercroftHero
extends CharacterBody2D
## Walks with the arrow keys or WASD, by the project's force, mass and drag.

var _game: UndercroftGame = UndercroftGame.shared()


func _physics_process(delta: float) -> void:
	var push: float = _game.settings["force"] / _game.settings["mass"] * _game.tile_size
	var drag: float = _game.settings["drag"]
	velocity = (velocity + steering() * push * delta) / (1.0 + drag * delta)
	move_and_slide()
	# A floating body keeps the speed that a wall has taken from it.
	for index: int in get_slide_collision_count():
		var normal: Vector2 = get_slide_collision(index).get_normal()
		if velocity.dot(normal) < 0.0:
			velocity = velocity.slide(normal)


## It needs no input map, so it works in any project. Override it for your own controls.
func steering() -> Vector2:
	var across: float = _held(KEY_RIGHT, KEY_D) - _held(KEY_LEFT, KEY_A)
	var down: float = _held(KEY_DOWN, KEY_S) - _held(KEY_UP, KEY_W)
	var pad: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	return Vector2(across, down).normalized() if across != 0.0 or down != 0.0 else pad


static func _held(arrow: Key, letter: Key) -> float:
	return float(Input.is_physical_key_pressed(arrow) or Input.is_physical_key_pressed(letter))
