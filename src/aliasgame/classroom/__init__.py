"""A class: a room with no game of its own, which holds a small room for each table.

The class has the teacher, all the pupils, the settings and the words. When it starts, each table
gets a copy of what it needs, and plays as any room does. A table's events are saved inside the
class's entries, so a class has one queue and one history, and starts or pauses all at once.

`apply`, `draft`, `decide`, `views` and `results` each add to the module of that name in `rooms`,
which knows nothing of classes. `kinds` picks the right set for a room.
"""
