class_name UndercroftMatcher
extends RefCounted
## Finds the art of a type that best fits some tags, as Undercroft does.
##
## An asset is a dictionary with at least "id", "name", "type" and "tags".

const PART_TAG_WEIGHT: float = 1000.0
const STATE_WEIGHT: float = 60.0
const _BITS: int = 0xffffffff

var _tags: Dictionary = {}
var _by_type: Dictionary = {}


func _init(assets: Array, tags: Array) -> void:
	for tag: Dictionary in tags:
		_tags[tag["name"]] = tag
	var sorted: Array = assets.duplicate()
	sorted.sort_custom(_comes_before)
	# Starter art stands aside once its type has any other.
	var drawn: Dictionary = {}
	for asset: Dictionary in sorted:
		if not asset.get("starter", false):
			drawn[asset["type"]] = true
	for asset: Dictionary in sorted:
		if not (asset.get("starter", false) and drawn.has(asset["type"])):
			var of_its_type: Array = _by_type.get_or_add(asset["type"], [])
			of_its_type.append(asset)


## The assets that a query for the type can return, by name.
func of_type(type: String) -> Array[Dictionary]:
	var held: Array = _by_type.get(type, [])
	var assets: Array[Dictionary] = []
	assets.assign(held)
	return assets


## The asset with the lowest score, or an empty dictionary if the type has none.
func best(type: String, tags: Dictionary = {}, weights: Dictionary = {}) -> Dictionary:
	var found: Array[Dictionary] = ties(type, tags, weights)
	return {} if found.is_empty() else found[0]


## Every asset that shares the lowest score, by name. A weight is 1 where it is absent.
func ties(type: String, tags: Dictionary = {}, weights: Dictionary = {}) -> Array[Dictionary]:
	var terms: Array[String] = []
	for tag: String in tags:
		var weight: float = weights.get(tag, 1.0)
		if not (weight >= 0.0 and weight < INF):
			push_error('The weight of "%s" is %s; it must be 0 or more.' % [tag, weight])
			return []
		if _tags.has(tag) and _fits(tag, tags[tag]):
			terms.append(tag)
	var lowest: float = INF
	var found: Array[Dictionary] = []
	for asset: Dictionary in of_type(type):
		var held: Dictionary = asset["tags"]
		var score: float = 0.0
		for tag: String in terms:
			var weight: float = weights.get(tag, 1.0)
			score += weight * _distance(tag, tags[tag], held.get(tag))
		if score < lowest:
			lowest = score
			found.clear()
		if score == lowest:
			found.append(asset)
	return found


## The art of one part of a character. [param tags] count for more than facing and state.
func best_part(type: String, facing: float, state: String, tags: Dictionary = {}) -> Dictionary:
	var wanted: Dictionary = {"facing": facing, "state": state}
	var weights: Dictionary = {"state": STATE_WEIGHT}
	for tag: String in tags:
		wanted[tag] = tags[tag]
		weights[tag] = PART_TAG_WEIGHT
	return best(type, wanted, weights)


## Tags that pick one of a type's variants, the same one for the same seed.
func seeded_variant(type: String, variant_seed: int) -> Dictionary:
	var variants: Dictionary = {}
	for asset: Dictionary in of_type(type):
		var held: Dictionary = asset["tags"]
		if held.has("variant"):
			variants[held["variant"]] = true
	if variants.is_empty():
		return {}
	var bits: int = _mix(variant_seed + 0x9e3779b9)
	for unit: int in _code_units(type):
		bits = _mix(bits + unit)
	return {"variant": variants.keys()[bits % variants.size()]}


## Degrees from 0 up to 360: 0 is right and 90 is up the screen.
static func facing_of(velocity: Vector2) -> float:
	return _wrap(atan2(-velocity.y, velocity.x) * 180.0 / PI, 360.0)


func _fits(tag: String, value: Variant) -> bool:
	if _tags[tag]["kind"] == "choice":
		return value is String or value is StringName
	if value is not float and value is not int:
		return false
	var number: float = value
	return not is_nan(number)


## An asset without the tag is charged half of the tag's largest distance.
func _distance(tag: String, wanted: Variant, held: Variant) -> float:
	var definition: Dictionary = _tags[tag]
	var is_missing: bool = not _fits(tag, held)
	if definition["kind"] == "choice":
		return 0.5 if is_missing else 0.0 if wanted == held else 1.0
	var a: float = wanted
	var b: float = 0.0 if is_missing else held
	if definition["kind"] == "number":
		return (definition["max"] - definition["min"]) / 2.0 if is_missing else absf(a - b)
	var period: float = definition["period"]
	var apart: float = absf(_wrap(a, period) - _wrap(b, period))
	return period / 4.0 if is_missing else minf(apart, period - apart)


static func _wrap(value: float, period: float) -> float:
	var rest: float = fmod(value, period)
	if rest >= 0.0:
		return rest
	return rest + period if rest + period < period else 0.0


static func _mix(value: int) -> int:
	var bits: int = value & _BITS
	bits = ((bits ^ (bits >> 16)) * 0x85ebca6b) & _BITS
	bits = ((bits ^ (bits >> 13)) * 0xc2b2ae35) & _BITS
	return bits ^ (bits >> 16)


static func _code_units(text: String) -> Array[int]:
	var data: PackedByteArray = text.to_utf16_buffer()
	var units: Array[int] = []
	for at: int in range(0, data.size(), 2):
		units.append(data.decode_u16(at))
	return units


## By UTF-16 code unit. Godot's own order, by code point, puts emoji elsewhere.
static func _comes_before(a: Dictionary, b: Dictionary) -> bool:
	var key: String = "id" if a["name"] == b["name"] else "name"
	return _code_units(str(a[key])) < _code_units(str(b[key]))
