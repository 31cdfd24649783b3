"""How often a word occurs in a language, by pyspellchecker's word lists.

The library's own loader makes a dictionary of a list: 70 MB for Portuguese, and a third of a second in which no other
thread runs. Its files hold one entry a line, in order, so they are unpacked to a temporary file and bisected there.
"""

import gzip
import os
import shutil
import weakref
from bisect import bisect_left
from functools import cache
from importlib.resources import files
from tempfile import TemporaryFile
from threading import Lock

LANGUAGES = ("en", "pt", "es", "fr", "de", "it", "nl", "ru")
RARE = 50  # The count that the lists give to a dictionary word which their corpus hardly holds.
_LONGEST_LINE = 128
_LOCKS = {language: Lock() for language in LANGUAGES}


class WordList:
    def __init__(self, language: str) -> None:
        self._file = TemporaryFile()  # noqa: SIM115 - it lasts as long as the list
        weakref.finalize(self, self._file.close)
        with (files("spellchecker") / "resources" / f"{language}.json.gz").open("rb") as packed:
            shutil.copyfileobj(gzip.GzipFile(fileobj=packed), self._file)
        self._file.flush()
        self._offsets = range(self._file.tell())

    def count(self, word: str) -> int:
        """The word's occurrences in the list's corpus; 0 when it is no word of this language."""
        wanted = word.encode()
        found, count = self._entry_after(bisect_left(self._offsets, wanted, key=lambda at: self._entry_after(at)[0]))
        return count if found == wanted else 0

    def _entry_after(self, offset: int) -> tuple[bytes, int]:
        lines = os.pread(self._file.fileno(), 2 * _LONGEST_LINE, offset).split(b"\n")
        if len(lines) < 3:
            return b"\xff", 0
        word, _, count = lines[1].strip(b' ",').rpartition(b'":')
        return word, int(count)


_unpacked = cache(WordList)


def _word_list(language: str) -> WordList:
    """Each list is unpacked once, however many threads wait for it. One that failed is tried again."""
    with _LOCKS[language]:
        return _unpacked(language)


def word_lists(language: str | None) -> list[WordList]:
    """The list of one language, if there is one, or all of them for a text whose language is unknown."""
    return [_word_list(each) for each in LANGUAGES if language in (None, each)]
