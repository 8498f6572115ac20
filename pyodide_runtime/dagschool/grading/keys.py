"""Catches misspelt keys, which would otherwise weaken a check without a word."""

from collections.abc import Collection

from dagschool.errors import Refusal

# The loader puts these in a check of any kind.
COMMON = ("id", "kind", "mistakes", "starter", "solution", "source", "replaced_by")


def require_keys(mapping: object, where: str, required: Collection[str] = (), optional: Collection[str] = ()) -> None:
    if not isinstance(mapping, dict):
        raise Refusal(f"Write {where} as a mapping of keys to values, not as {mapping!r}.")
    for key in mapping:
        if key not in required and key not in optional:
            known = ", ".join(name for name in (*required, *optional) if name not in COMMON)
            raise Refusal(f"The key `{key}` means nothing in {where}. Choose from {known}.")
    for key in required:
        if key not in mapping:
            raise Refusal(f"Add the key `{key}` to {where}.")
