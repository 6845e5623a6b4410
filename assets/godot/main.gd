class_name UndercroftMain
extends Node2D
## The starter game: it shows the hero's floor, and takes him along stairs and portals.

signal floor_entered(entered: UndercroftFloor)
signal cell_entered(cell: Vector2i)

var game: UndercroftGame = UndercroftGame.shared()
var variables: UndercroftVariables = UndercroftVariables.new()
var current_floor: UndercroftFloor
var hero: Node2D

## By scene. A floor that he leaves is kept as it is.
var _visited: Dictionary = {}
var _cell: Vector2i
var _last_position: Vector2

@onready var _camera: Camera2D = $Camera


func _ready() -> void:
	# After the hero has moved.
	process_physics_priority = 1
	if game.start.is_empty():
		push_warning("The first map has no hero start.")
		set_physics_process(false)
		return
	var place: Dictionary = game.places[game.start]
	var start: Node2D = _floor_at(str(place["scene"])).entity(game.start)
	var start_position: Vector2 = start.position
	hero = _hero_for(start)
	go_to(place)
	_put_hero(start_position)


func _physics_process(_delta: float) -> void:
	var from: Vector2i = _cell
	var to: Vector2i = current_floor.cell_at(hero.position)
	if to == from:
		_put_hero(hero.position)
		return
	var terrain: Dictionary = game.terrains.get(current_floor.terrain_at(to), {})
	var needs: Array = terrain.get("needs", [])
	if not variables.holds(needs):
		_put_hero(_last_position)
		return
	_put_hero(hero.position)
	cell_entered.emit(to)
	var link: Dictionary = current_floor.link_entered(from, to, variables)
	if not link.is_empty():
		var place: Dictionary = link["to"]
		go_to(place)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for visited: Variant in _visited.values():
			if is_instance_valid(visited):
				var node: Node = visited
				node.free()


## Puts the hero on a link's "to", or on one of the game's places. Arriving takes no link.
func go_to(place: Dictionary) -> void:
	var next: UndercroftFloor = _floor_at(str(place["scene"]))
	var cell: Vector2i = place["cell"]
	var is_another: bool = next != current_floor
	if is_another:
		if current_floor != null:
			current_floor.actors().remove_child(hero)
			remove_child(current_floor)
		current_floor = next
		variables.map = next.map
		_remove_starts(next)
	_put_hero(next.centre_of(cell))
	if is_another:
		next.actors().add_child(hero)
		add_child(next)
		floor_entered.emit(next)


func _put_hero(point: Vector2) -> void:
	hero.position = point
	_last_position = point
	_cell = current_floor.cell_at(point)
	_camera.position = point


## A scene that stands in for the hero start is the hero.
func _hero_for(start: Node2D) -> Node2D:
	if not start.scene_file_path.is_empty():
		start.owner = null
		start.get_parent().remove_child(start)
		return start
	var scene: PackedScene = load("res://undercroft/hero.tscn")
	var made: Node2D = scene.instantiate()
	made.get_node("Art").set("facing", UndercroftFloor.info_of(start)["facing"])
	return made


func _floor_at(path: String) -> UndercroftFloor:
	if not _visited.has(path):
		var scene: PackedScene = load(path)
		var loaded: UndercroftFloor = scene.instantiate()
		for node: Node in loaded.entities():
			if UndercroftFloor.info_of(node).get("flat", false) and node.scene_file_path.is_empty():
				_lay_flat(node as Node2D)
		_visited[path] = loaded
	return _visited[path]


func _remove_starts(from: UndercroftFloor) -> void:
	for node: Node in from.entities():
		if UndercroftFloor.info_of(node).get("plays") == "hero_start":
			node.free()


## What the hero walks over is sorted a tile further back, so that it never hides him.
func _lay_flat(entity: Node2D) -> void:
	var art: Node2D = entity.get_node_or_null("Art")
	if art == null:
		return
	entity.y_sort_enabled = true
	art.position.y -= game.tile_size
	for part: Node2D in art.get_children():
		part.position.y += game.tile_size
