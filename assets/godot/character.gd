class_name UndercroftCharacter
extends Node2D
## Shows the art that best fits a facing and a state, with a sprite for each part.
##
## As the child of a CharacterBody2D or a RigidBody2D, it faces by that body's velocity.

## In tiles a second. Below the first, facing holds; below the second, it stands idle.
const TURNING_SPEED: float = 0.1
const WALKING_SPEED: float = 0.4

## A character's name, or an asset type.
@export var look: String = "":
	set(value):
		look = value
		_refresh()
## Used where there is no look: [{type, tags}].
@export var parts: Array = []:
	set(value):
		parts = value
		_refresh()
## In degrees: 0 is right and 90 is up.
@export var facing: float = 270.0:
	set(value):
		if value != facing:
			facing = value
			_refresh()
## Velocity changes "idle" and "walk" to each other, and leaves any other state alone.
@export var state: String = "idle":
	set(value):
		if value != state:
			state = value
			_refresh(true)
## Wanted by every part, where it has no tag of that name.
@export var tags: Dictionary = {}:
	set(value):
		tags = value
		_refresh()
## By a part's type, tags that win over its own: {"cape": {"color": "red"}}.
@export var part_tags: Dictionary = {}:
	set(value):
		part_tags = value
		_refresh()
## From 0 up, it picks a variant for each part that asks for none.
@export var variant_seed: int = -1:
	set(value):
		variant_seed = value
		_refresh()

var _game: UndercroftGame = UndercroftGame.shared()


func _ready() -> void:
	set_physics_process(get_parent() is CharacterBody2D or get_parent() is RigidBody2D)
	_refresh()


func _physics_process(_delta: float) -> void:
	var body: Node = get_parent()
	var velocity: Vector2 = body.get("velocity" if body is CharacterBody2D else "linear_velocity")
	face(velocity)


## Turns to a velocity in pixels a second, and walks or stands by it.
func face(velocity: Vector2) -> void:
	var speed: float = velocity.length() / _game.tile_size
	if speed >= TURNING_SPEED:
		# Rounding hides the noise of the physics, which would flicker between two that tie.
		facing = fmod(snappedf(UndercroftMatcher.facing_of(velocity), 0.01), 360.0)
	if state == "idle" or state == "walk":
		state = "idle" if speed < WALKING_SPEED else "walk"


func _refresh(restart: bool = false) -> void:
	if not is_node_ready():
		return
	var shown: Array = parts if look.is_empty() else _game.parts_of(look)
	for index: int in shown.size():
		var part: Dictionary = shown[index]
		_show_asset(_sprite_at(index), _asset_for(part), restart)
	for sprite: AnimatedSprite2D in find_children("Part*", "AnimatedSprite2D", false, false):
		if sprite.name.to_int() > shown.size():
			sprite.hide()


func _asset_for(part: Dictionary) -> Dictionary:
	var type: String = part["type"]
	var matcher: UndercroftMatcher = _game.matcher()
	var wanted: Dictionary = {} if variant_seed < 0 else matcher.seeded_variant(type, variant_seed)
	for more: Dictionary in [tags, part.get("tags", {}), part_tags.get(type, {})]:
		wanted.merge(more, true)
	return matcher.best_part(type, facing, state, wanted)


func _sprite_at(index: int) -> AnimatedSprite2D:
	var sprite_name: String = "Part%d" % (index + 1)
	if not has_node(sprite_name):
		var sprite: AnimatedSprite2D = AnimatedSprite2D.new()
		sprite.name = sprite_name
		add_child(sprite)
	return get_node(sprite_name)


## A turn keeps its place in the animation, and a new state starts from the beginning.
func _show_asset(sprite: AnimatedSprite2D, asset: Dictionary, restart: bool) -> void:
	# A type with no art keeps the placeholder that was exported for it.
	if asset.is_empty():
		return
	sprite.show()
	if sprite.sprite_frames != null and sprite.animation == asset["name"]:
		return
	var frame: int = sprite.frame
	var progress: float = sprite.frame_progress
	UndercroftGame.play(sprite, asset)
	if not restart:
		sprite.set_frame_and_progress(frame, progress)
