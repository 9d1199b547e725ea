import linecache

import pytest


@pytest.fixture
def run_cell():
    """Run code as a notebook does, so that its source can be looked up, and give back its names."""

    def run(code, namespace=None):
        namespace = {"__name__": "__main__"} if namespace is None else namespace
        filename = f"<cell {len(linecache.cache)}>"
        linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
        exec(compile(code, filename, "exec"), namespace)
        return namespace

    return run
