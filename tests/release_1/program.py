"""A student's program, which uses every name that release 1 made public."""

import io
import random
import sys
import tempfile
from pathlib import Path

import models.backpack
from backpack import Backpack
from item import Item
from models import LevelError
from models.battleship import Rules, Shooter, new_hider, new_shooter, odds
from models.rush import MAP, Classroom, Rush, Student, main

CAMPUS = "0 MTH132 R2:key key pencil paper\n2 CSE231 L0 U7 eraser cheatsheet\n"

pack = Backpack(0.3)
print([pack.add(Item(name, weight, 85)) for name, weight in (("A", 0.1), ("B", 0.2), ("C", 1))])
print(pack.total_weight(), [str(item) for item in pack.get_by_rarity("Legendary")])
print(models.backpack.Item is Item, models.backpack.Backpack is Backpack)
heard = []
Backpack(1, say=heard.append).add(Item(name="Gem", weight=0.25, value=50))
print(heard)

student = Student(item_list=list("abcdef"), classroom_id=3)
print(student.add_item("g"), student.remove_item("z"), student, student == Student())
room = Classroom("4 ART110 U0:key brush")
print(room.id, room.course, room.exits, room.locks, room.backpack, repr(room), room)
print(room.get_room("U"), room.get_room("?"), room.remove_item("z"), dict(MAP))
game = Rush.from_text(CAMPUS)
print(game.move("R"), game.move("D"), game.pickup("key"), game.move("R"), game.move("U"))
print(game.drop("key"), game.win(), sorted(game.classrooms), game)
try:
    Rush.from_text("1 A R2 R3")
except LevelError as error:
    print(isinstance(error, ValueError), "line 1" in str(error))
with tempfile.TemporaryDirectory() as folder:
    (file := Path(folder, "campus.txt")).write_text(CAMPUS)
    print(Rush(file).student.classroom_id)
    sys.stdin = io.StringIO("p key\np pencil\np paper\nr\np eraser\np cheatsheet\ndr key\n")
    main(filename=file)

for rules in (Rules(), Rules(touching=False, tell_sunk=False), Rules(size=7, lengths=(3, 2))):
    for name in ("uniform", "rim", "admiral"):
        ships = new_hider(name, seed=1).hide(rules)
        print([len(ship) for ship in ships], ships == new_hider(name, 1).hide(rules))
    for name in ("random", "hunter", "density", "admiral"):
        shooter, afloat = new_shooter(name, seed=1), {cell for ship in ships for cell in ship}
        shooter.start(rules)
        for _ in range(5):
            cell = shooter.aim()
            shooter.observe(cell, cell in afloat, None)
        print(isinstance(shooter, Shooter), len(shooter.shots), len(shooter.untried()))
print(f"{odds([((4, 5), True, None)], Rules())[4][4]:.6f}")


class First(Shooter):
    def aim(self):
        return self.untried()[0]


print(tuple(First(random.Random(1)).aim()))
