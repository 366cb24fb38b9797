"""New maps. A seed gives the same map everywhere, so nothing here may depend on a set's order."""

from models.rush.generator.plain import generate

__all__ = ["generate"]
