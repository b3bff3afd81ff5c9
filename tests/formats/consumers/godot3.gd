# Sends each route's follower along it, and prints where it goes.
extends SceneTree


func _initialize() -> void:
	var level: Node = (load("res://level.tscn") as PackedScene).instance()
	root.add_child(level)


func _idle(_delta: float) -> bool:
	var level: Node = root.get_child(0)
	print("art ", (level.get_node("Art") as Sprite).get_rect())
	for child in level.get_children():
		if child is Path2D:
			print("name ", child.get_meta("route_name"))
			print("route ", walk(child))
	quit()
	return false


func walk(path: Path2D) -> String:
	var follower: PathFollow2D = path.get_node("Follower")
	var numbers := PoolStringArray()
	for step in range(4001):
		follower.unit_offset = step / 4000.0
		numbers.append("%f %f" % [follower.global_position.x, follower.global_position.y])
	return numbers.join(" ")
