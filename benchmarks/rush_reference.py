"""What the Rush solver is checked against: random maps, and a search that knows no tricks."""

import random
from collections import deque

from models.play.record import Start
from models.rush import MAP, Rush, level_file
from models.rush.game import RushGame
from models.rush.rules.campus import EXAM, NEEDED, Campus, Door, Room
from models.rush.rules.moves import Drop, Go, Take
from models.rush.rules.options import RushOptions
from models.rush.rules.position import Position


def random_campus(rng: random.Random, most_rooms: int = 5) -> Campus:
    """A small lawless map: one-way doors, locks, duplicates, perhaps no way to win."""
    ids = rng.sample(range(12), rng.randint(2, most_rooms))
    keys = rng.sample(["key", "badge", "pencil"], rng.randint(0, 2))
    items = [*NEEDED, *keys, *rng.choices([*NEEDED, *keys, "apple"], k=rng.randint(0, 2))]
    places = [rng.choice(ids) for _ in items]
    exams = rng.choices(ids, k=rng.randint(1, 2))
    rooms = {
        room: Room(
            room,
            EXAM if room in exams else "ART110",
            tuple(
                Door(way, rng.choice(ids), rng.choice([None, *keys]))
                for way in MAP
                if rng.random() < 0.7
            ),
            tuple(item for item, place in zip(items, places, strict=True) if place == room),
        )
        for room in ids
    }
    return Campus(rooms)


def wander(campus: Campus, rng: random.Random, moves: int) -> RushGame:
    """A game after so many random moves, mostly pick-ups so that the backpack fills."""
    game = RushGame(Start("rush", level_file.write(campus), "Random", RushOptions()))
    for _ in range(moves):
        at = game.position
        choices = [Go(way) for way in at.open_ways()]
        choices += [Take(item) for item in at.here.items] * 3
        choices += [Drop(item) for item in rng.sample(at.backpack, min(1, len(at.backpack)))]
        if choices and not game.over:
            game.apply(rng.choice(choices))
    return game


def plain_search(position: Position, drop_anywhere: bool = True) -> int | None:
    """The fewest actions that win, by trying every command of the real game in every state.

    Without ``drop_anywhere`` a dropped item vanishes, which makes far fewer states.
    """
    rush = Rush.from_campus(position.campus, say=lambda _: None)
    rooms = [rush.classrooms[room] for room in position.campus]
    lying = tuple(tuple(sorted(position.items_in(room.id))) for room in rooms)
    index = {room.id: n for n, room in enumerate(rooms)}
    first = (position.room, tuple(sorted(position.backpack)), lying)
    distance, queue = {first: 0}, deque([first])
    while queue:
        state = room, carried, lying = queue.popleft()
        n = index[room]
        commands = [(rush.move, way) for way in rooms[n].exits]
        commands += [(rush.pickup, item) for item in set(lying[n])]
        commands += [(rush.drop, item) for item in set(carried)]
        rush.student.classroom_id, rush.student.backpack = room, list(carried)
        if rush.win():
            return distance[state]
        for action, what in commands:
            rush.student.classroom_id, rush.student.backpack = room, list(carried)
            rooms[n].backpack = list(lying[n])
            action(what)
            left = tuple(sorted(rooms[n].backpack))
            vanishes = action == rush.drop and not drop_anywhere
            after = (
                rush.student.classroom_id,
                tuple(sorted(rush.student.backpack)),
                lying if vanishes else (*lying[:n], left, *lying[n + 1 :]),
            )
            if after not in distance:
                distance[after] = distance[state] + 1
                queue.append(after)
    return None
