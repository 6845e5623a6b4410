## Plays the project's main scene. Each step holds a key for some frames, or until the floor changes.


func run(tree: SceneTree, steps: Array) -> Array:
	var main: UndercroftMain = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	tree.root.add_child(main)
	await tree.process_frame
	var stops := []
	for step: Dictionary in steps:
		main.variables.apply(step.get("does", []))
		var before := main.current_floor
		_press(step.key, true)
		for frame: int in step.frames:
			await tree.process_frame
			if main.current_floor != before:
				break
		var hero: CharacterBody2D = main.hero
		var art: UndercroftCharacter = hero.get_node("Art")
		var at := hero.position / main.game.tile_size
		stops.append({
			"map": main.current_floor.map, "z": main.current_floor.z, "x": at.x, "y": at.y,
			"speed": hero.velocity.length() / main.game.tile_size,
			"facing": art.facing, "state": art.state,
			"parts": art.get_children().map(func(part: AnimatedSprite2D) -> String: return part.animation),
		})
		_press(step.key, false)
	main.free()
	return stops


func _press(key: String, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = OS.find_keycode_from_string(key)
	event.physical_keycode = event.keycode
	event.pressed = is_down
	Input.parse_input_event(event)
