"""Old address of two checks that `course` imports."""

from .support.rows import same_length
from .support.settings import whole_number

__all__ = ["same_length", "whole_number"]
