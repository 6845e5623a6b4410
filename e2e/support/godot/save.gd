## Saves resources again, as the editor does with those that a saved scene uses.


func run(_tree: SceneTree, files: Array) -> void:
	for file: String in files:
		ResourceSaver.save(load("res://" + file))
