"""The finished version of everything the lessons build. Use it as `import helpers as h`."""

from .datasets import data_path, load

__all__ = ["data_path", "load"]
