"""A task instance is named by its task's id, or as `load[2]` if it is one of a mapped task's."""


def instance_name(task_id: str, map_index: int) -> str:
    return task_id if map_index < 0 else f"{task_id}[{map_index}]"


def split_name(name: str) -> tuple[str, int]:
    """The task's id and the map index, which is -1 if the name gives none."""
    task_id, _, index = str(name).removesuffix("]").partition("[")
    return (task_id, int(index)) if index.isdecimal() else (str(name), -1)
