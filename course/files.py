"""Write files safely, and know them again by their checksums."""

import hashlib
import os
from pathlib import Path


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write_file(path: Path, content: str | bytes) -> bool:
    """Save bytes, or text as UTF-8, making folders as needed. Tells whether the file changed.

    An interruption leaves the old file or the new one, and never half of either.
    """
    data = content.encode("utf-8") if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        # Name the file that was asked for: the draft means nothing to the reader.
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()
    return True
