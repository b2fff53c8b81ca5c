"""Reading the secrets that the configuration points to."""

import os
import stat

from ..schemas.secrets import Secret


def reveal(secret: Secret) -> str:
    """Raises a `ValueError` that names where the secret should be, and quotes none of it."""
    if secret.file is None:
        place, value = f"the variable {secret.env}", os.environ.get(secret.env or "")
        if value is None:
            raise ValueError(f"{place} is not set")
    else:
        place = str(secret.file)
        try:
            status = secret.file.stat()
            if not stat.S_ISREG(status.st_mode) or status.st_size > 16_384:
                raise ValueError(f"{place} must be a small file that holds only the secret")
            if status.st_mode & stat.S_IRWXO:
                raise ValueError(f"{place} is open to other users; close it with chmod 600")
            value = secret.file.read_text(encoding="utf-8-sig", errors="surrogateescape")
        except OSError as error:
            raise ValueError(f"{place} cannot be read: {error.strerror}") from None
    if not value.strip():
        raise ValueError(f"{place} is empty")
    if not "".join(value.split()).isprintable():
        raise ValueError(f"{place} is not UTF-8 text")
    return value.strip()
