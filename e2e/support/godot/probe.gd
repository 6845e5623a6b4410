extends SceneTree
## Hands a JSON file to a script's `run`, and writes what that returns in its place.


## For a project that was never imported.
class PngLoader extends ResourceFormatLoader:
	func _recognize_path(path: String, _type: StringName) -> bool:
		return path.ends_with(".png")

	func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
		var image := Image.new()
		image.load_png_from_buffer(FileAccess.get_file_as_bytes(path))
		return ImageTexture.create_from_image(image)


func _initialize() -> void:
	if not DirAccess.dir_exists_absolute("res://.godot/imported"):
		ResourceLoader.add_resource_format_loader(PngLoader.new())
	var arguments := OS.get_cmdline_user_args()
	var input: Variant = JSON.parse_string(FileAccess.get_file_as_string(arguments[1]))
	var script: GDScript = load(arguments[0])
	if script.can_instantiate():
		var runner: Object = script.new()
		var found: Variant = await runner.run(self, input)
		FileAccess.open(arguments[1], FileAccess.WRITE).store_string(JSON.stringify(found))
	quit()
