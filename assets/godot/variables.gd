class_name UndercroftVariables
extends RefCounted
## The game's whole-number variables, which start at 0.

signal changed(variable: String, value: int)

const MOST: int = 65535

## The map that counts for a variable that is kept apart for each.
var map: String = ""

var _game: UndercroftGame = UndercroftGame.shared()
var _values: Dictionary = {}


func value_of(variable: String) -> int:
	return _values.get(_key(variable), 0)


func set_value(variable: String, value: int) -> void:
	_values[_key(variable)] = clampi(value, 0, MOST)
	changed.emit(variable, value_of(variable))


## Whether every term holds: [{name, least, most}].
func holds(needs: Array) -> bool:
	for term: Dictionary in needs:
		var value: int = value_of(str(term["name"]))
		if value < term["least"] or value > term["most"]:
			return false
	return true


## Takes each step in turn: [{name, op, amount}].
func apply(does: Array) -> void:
	for step: Dictionary in does:
		var variable: String = step["name"]
		var amount: int = step["amount"]
		match step["op"]:
			"add":
				set_value(variable, value_of(variable) + amount)
			"set":
				set_value(variable, amount)
			"flip":
				set_value(variable, 1 if value_of(variable) == 0 else 0)


func _key(variable: String) -> Array[String]:
	var definition: Dictionary = _game.variables.get(variable, {})
	return [variable, map if definition.get("perMap", false) else ""]
