extends SceneTree
## Hands a JSON file to a script's `run`, and writes what that returns in its place.


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var input: Variant = JSON.parse_string(FileAccess.get_file_as_string(arguments[1]))
	var script: GDScript = load(arguments[0])
	if script.can_instantiate():
		var runner: Object = script.new()
		var found: Variant = await runner.run(self, input)
		FileAccess.open(arguments[1], FileAccess.WRITE).store_string(JSON.stringify(found))
	quit()
