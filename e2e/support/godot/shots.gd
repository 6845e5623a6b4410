## Draws areas of scenes to PNG files, each after some more frames of animation.


func run(tree: SceneTree, shots: Array) -> void:
	for shot: Dictionary in shots:
		var view := SubViewport.new()
		view.size = Vector2i(shot.width, shot.height)
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		view.add_child(load(shot.scene).instantiate())
		tree.root.add_child(view)
		await tree.process_frame
		view.canvas_transform = Transform2D(0, -Vector2(shot.x, shot.y))
		Engine.time_scale = 1
		for frame: int in shot.get("frames", 0):
			await tree.process_frame
		Engine.time_scale = 0
		await RenderingServer.frame_post_draw
		var image := view.get_texture().get_image()
		image.convert(Image.FORMAT_RGBA8)
		image.save_png(shot.file)
		view.free()


func _init() -> void:
	Engine.time_scale = 0
