"""The finished version of everything the lessons build. Use it as `import helpers as h`."""

from .datasets import data_path, load
from .reading import read_documents, read_table

__all__ = ["read_documents", "read_table", "data_path", "load"]
