class_name UndercroftFloor
extends Node2D
## One floor of a map, in world pixels.

@export var map: String
@export var z: int
## In cells.
@export var bounds: Rect2i
## Stairs and portals: {by, cells, needs, to: {scene, map, z, cell}}, and a portal's "entity".
@export var links: Array
## By entity id.
@export var entity_paths: Dictionary


func _notification(what: int) -> void:
	# This comes before any _ready.
	if what == NOTIFICATION_SCENE_INSTANTIATED:
		for node: Node in entities():
			if not node.scene_file_path.is_empty():
				_set_declared(node)


## The fields of an entity, a layer or a floor, whatever their names.
static func fields_of(node: Node) -> Dictionary:
	var fields: Dictionary = info_of(node).get("fields", {})
	fields = fields.duplicate()
	for key: StringName in node.get_meta_list():
		if key != &"undercroft" and not key.begins_with("_"):
			fields[String(key)] = node.get_meta(key)
	return fields


## An entity's id, kind, plays, name, facing, solid, cells, size and logic.
static func info_of(node: Node) -> Dictionary:
	return node.get_meta(&"undercroft", {})


## Null if it is on another floor, or has been freed.
func entity(id: String) -> Node:
	var path: NodePath = entity_paths.get(id, ^"")
	return null if path.is_empty() else get_node_or_null(path)


func entities() -> Array[Node]:
	var nodes: Array[Node] = []
	for id: String in entity_paths:
		if entity(id) != null:
			nodes.append(entity(id))
	return nodes


## Add bodies to this, to have them sorted by y with the entities and tiles.
func actors() -> Node2D:
	return $Sorted


func cell_at(point: Vector2) -> Vector2i:
	return _terrain().local_to_map(point)


func centre_of(cell: Vector2i) -> Vector2:
	return _terrain().map_to_local(cell)


## The name of a cell's terrain, or "" far out in the void.
func terrain_at(cell: Vector2i) -> String:
	var tile: TileData = _terrain().get_cell_tile_data(cell)
	return "" if tile == null else tile.get_custom_data("terrain")


## The link that a step from one cell to another takes, or an empty dictionary. A portal wins over a stair.
func link_entered(from: Vector2i, to: Vector2i, variables: UndercroftVariables) -> Dictionary:
	var taken: Dictionary = {}
	for link: Dictionary in links:
		var cells: Rect2i = link["cells"]
		var needs: Array = link["needs"]
		if cells.has_point(to) and not cells.has_point(from) and variables.holds(needs):
			if link["by"] == "portal":
				return link
			taken = link
	return taken


func _terrain() -> TileMapLayer:
	return $Terrain


## Only the script's own variables, so that a field named "scale" or "name" changes nothing else.
static func _set_declared(node: Node) -> void:
	var script: Script = node.get_script()
	if script == null:
		return
	var fields: Dictionary = fields_of(node)
	for property: Dictionary in script.get_script_property_list():
		var key: String = property["name"]
		if not fields.has(key):
			continue
		var value: Variant = fields[key]
		if node.get(key) is Array and (value is Array or value is PackedVector2Array):
			# A typed array takes only one of its own type.
			var typed: Array = node.get(key)
			typed = typed.duplicate()
			var items: Array = type_convert(value, TYPE_ARRAY)
			typed.assign(items)
			value = typed
		node.set(key, value)
