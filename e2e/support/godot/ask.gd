## Gives the matcher's answers to suites of cases, and the values of expressions on a floor.


func run(tree: SceneTree, asked: Dictionary) -> Dictionary:
	var ties := []
	for suite: Dictionary in asked.suites:
		var matcher := UndercroftMatcher.new(suite.assets, suite.tags)
		for each: Dictionary in suite.cases:
			var query: Dictionary = each.query
			var found := matcher.ties(query.type, query.get("tags", {}), query.get("weights", {}))
			ties.append(found.map(func(asset: Dictionary) -> String: return asset.name))

	var scene: Node = load(asked.scene).instantiate()
	tree.root.add_child(scene)
	await tree.process_frame
	var values := {}
	for text: String in asked.expressions:
		var expression := Expression.new()
		expression.parse(text, ["game"])
		values[text] = var_to_str(expression.execute([UndercroftGame.shared()], scene))
	scene.free()
	return {"ties": ties, "values": values}
