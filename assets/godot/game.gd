class_name UndercroftGame
extends Resource
## All of the project that is not a floor. Get it with [method shared].

@export var tile_size: int = 16
## In tiles.
@export var screen: Vector2i
## The hero's "force", "mass", "drag" and so on. Lengths are in tiles.
@export var settings: Dictionary
## The id of the hero start.
@export var start: String
## By name: {fields, floors: [{z, name, scene}]}.
@export var maps: Dictionary
## By entity id: {scene, map, z, cell}. This is how a reference is followed.
@export var places: Dictionary
## By name, each with its traits.
@export var terrains: Dictionary
## By name.
@export var variables: Dictionary
@export var tags: Array
## By name, the parts of each: [{type, tags}].
@export var characters: Dictionary
## Each is {id, name, type, tags, frames}. Its name is an animation of the SpriteFrames at "frames".
@export var assets: Array
## Each is {name, type, tags, file, volume, pitchVariation}, with any "loopStart" and "loopEnd".
@export var sounds: Array

var _matcher: UndercroftMatcher


static func shared() -> UndercroftGame:
	return load("res://undercroft/game.tres")


func matcher() -> UndercroftMatcher:
	if _matcher == null:
		_matcher = UndercroftMatcher.new(assets, tags)
	return _matcher


## A look is a character's name, or else a type that is drawn as one part.
func parts_of(look: String) -> Array:
	return characters.get(look, [{"type": look, "tags": {}}])


## What an asset field names, or an empty dictionary.
func asset_named(asset_name: String) -> Dictionary:
	for asset: Dictionary in assets:
		if asset["name"] == asset_name:
			return asset
	return {}


## Has a sprite play an asset, with its pivot on the sprite's origin.
static func play(sprite: AnimatedSprite2D, asset: Dictionary) -> void:
	sprite.sprite_frames = load(str(asset["frames"]))
	sprite.play(str(asset["name"]))
