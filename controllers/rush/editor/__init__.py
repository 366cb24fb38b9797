"""The wiring of Rush's editor."""

from controllers.rush.editor.controller import RushEditor as RushEditor
