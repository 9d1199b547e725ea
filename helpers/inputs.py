"""Old address of two checks that `course` imports."""

from .support.cells import is_missing
from .support.numbers import as_number_column

__all__ = ["as_number_column", "is_missing"]
