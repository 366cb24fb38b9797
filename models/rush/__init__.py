"""Rush: collect four things and reach the exam."""

from models.rush.classroom import Classroom
from models.rush.console import main
from models.rush.rules.campus import MAP
from models.rush.rush import Rush
from models.rush.student import Student

__all__ = ["MAP", "Classroom", "Rush", "Student", "main"]
