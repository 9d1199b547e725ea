"""Problems to work with a pencil: `course.practice(topic, seed)`. With no topic, it lists the topics."""

import sys
from types import ModuleType
from typing import Any


class _Callable(ModuleType):
    """Once this package is imported, Python gives it the name `course.practice`, which must stay callable."""

    def __call__(self, topic: str | None = None, seed: int | None = None) -> Any:
        from course.practice.problem import practice

        return practice(topic, seed)


sys.modules[__name__].__class__ = _Callable
