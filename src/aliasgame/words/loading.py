"""Word data is large, so a language's is loaded only when something asks for it."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class OnFirstUse(Generic[T]):
    def __init__(self, read: Callable[[str], T]) -> None:
        self._read = read
        self._loaded: dict[str, T] = {}
        self._lock = threading.Lock()

    def __call__(self, language: str) -> T:
        if language not in self._loaded:
            with self._lock:
                if language not in self._loaded:
                    self._loaded[language] = self._read(language)
        return self._loaded[language]

    def has(self, language: str) -> bool:
        return language in self._loaded
