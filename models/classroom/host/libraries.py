"""The libraries that a program may import."""

import site
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec

from models.words import tr

_PACKAGES = {"sklearn": "scikit-learn", "PIL": "pillow", "cv2": "opencv-python", "yaml": "pyyaml"}
_WELL_KNOWN = (
    *_PACKAGES,
    "matplotlib",
    "networkx",
    "numba",
    "numpy",
    "ortools",
    "pandas",
    "scipy",
    "sympy",
    "tensorflow",
    "torch",
    "tqdm",
)
"""Any other name may be a student's own file, and installing it would fetch a stranger's code."""


def is_library(name: str) -> bool:
    """Whether a module of this name is Python's own, or is installed."""
    if name in sys.stdlib_module_names:
        return True
    if name in ("app", "assets", "controllers", "models", "views", "item", "backpack"):
        return False  # Ours, which a student's own may stand in for.
    return PathFinder.find_spec(name, site.getsitepackages()) is not None


def how_to_get(name: str) -> str:
    """Advice for a module that was not found."""
    own = tr("If {name}.py is your own file, it must be handed in with the others.", name=name)
    if getattr(sys, "frozen", False):
        other = tr(
            "If it is a library: this download has only Python's own and takes no more, "
            "so do without it, or use Recess as installed by pip."
        )
    elif name in sys.stdlib_module_names:
        return tr("This system's Python has no {name}, so do without it.", name=name)
    elif name not in _WELL_KNOWN:
        return own
    else:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        tool = f"{python} -m pip install" if find_spec("pip") else f"uv pip install -p {python}"
        other = tr(
            "If it is a library, install it for Recess with: {tool} {package}",
            tool=tool,
            package=_PACKAGES.get(name, name),
        )
    return f"{own}\n{other}"
