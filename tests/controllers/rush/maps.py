SMALL = """\
1 MTH132 R2 pencil apple
2 PHY183 D3 L1 eraser paper
3 CSE231 U2 cheatsheet
"""
LOCKED = """\
1 MTH132 D4 R2 pencil
2 PHY183 L1 R3:keycard eraser paper
3 CSE231 L2 cheatsheet
4 ART110 U1 keycard
"""
TRAPDOOR = """\
1 MTH132 R2 pencil
2 PHY183 R3 eraser paper
3 CSE231 L2 cheatsheet
"""
CLUTTERED = """\
1 MTH132 R2 pencil apple book coffee laptop phone umbrella
2 CSE231 L1 eraser paper cheatsheet
"""


def grid(width, height):
    """Rooms joined to all their neighbours, with the four things in the exam at the far corner."""
    lines = []
    for room in range(width * height):
        y, x = divmod(room, width)
        ways = (
            ("U", -width, y > 0),
            ("D", width, y < height - 1),
            ("L", -1, x > 0),
            ("R", 1, x < width - 1),
        )
        doors = " ".join(f"{way}{room + step}" for way, step, there in ways if there)
        last = room == width * height - 1
        rest = f"CSE231 {doors} pencil eraser paper cheatsheet" if last else f"ART{room} {doors}"
        lines.append(f"{room} {rest}\n")
    return "".join(lines)
