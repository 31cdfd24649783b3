"""Which documents a model really read, judged from the text that was sent, however code cut and joined it."""

import json
import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from plugins.archive.pacing import paced
from plugins.archive.sources.documents import Document

ENDS, MARKS = b".!?\r\t", b"\"':=|[]{}<>()#`"
FOLD = bytes.maketrans(
    ENDS + MARKS + string.ascii_uppercase.encode(),
    b"\n" * len(ENDS) + b" " * len(MARKS) + string.ascii_lowercase.encode(),
)
ESCAPES = re.compile(r'(?:\\u[0-9a-f]{4}|\\[nrt"\\])+')
MOST = 0.9
TELLING_BYTES = 20


@dataclass(frozen=True, slots=True)
class Gaps:
    unread: list[Document]
    partly_read: list[Document]


class Coverage:
    """Collects what models were shown: documents passed whole, and the sentences and lines of any other text."""

    def __init__(self) -> None:
        self._whole: set[Document] = set()
        self._seen: set[bytes] = set()

    def saw(self, text: str, whole: Iterable[Document] = ()) -> None:
        self._whole.update(whole)
        self._seen.update(_sentences(text.encode(errors="replace")))
        if "\\" in text:  # Code often sends a document through repr or json.dumps.
            plain = ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text).replace("\\'", "'")
            self._seen.update(_sentences(plain.encode(errors="replace")))

    async def gaps(self, documents: Sequence[Document]) -> Gaps:
        """A document is unread unless models saw all of it, or whole sentences that no other document has.

        So a shared letterhead makes nothing read. With under nine tenths of its text seen, it is partly read.
        """
        owner: dict[bytes, Document | None] = {}
        lacking: dict[Document, tuple[float, tuple[bytes, ...]]] = {}
        async for document in paced(documents):
            in_order = _sentences(document.data)
            own = set(in_order)
            hits = own & self._seen
            shared = owner.keys() & hits
            owner |= dict.fromkeys(hits, document) | dict.fromkeys(shared)
            if document not in self._whole and len(hits) < len(own):
                missed = own - hits if len(own) - len(hits) <= 2 else set()
                share = sum(map(len, hits)) / len(b"".join(own)) if hits else 0.0
                lacking[document] = share, tuple(missed) if missed <= {in_order[0], in_order[-1]} else ()

        telling: Counter[Document] = Counter()
        stray: dict[bytes, list[bytes]] = defaultdict(list)
        async for sentence in paced(self._seen):
            if sentence not in owner:
                for word in set(sentence.split()):
                    stray[word].append(sentence)
            elif (only := owner[sentence]) and only in lacking and not _in_title(sentence, only):
                telling[only] += len(sentence)

        gaps = Gaps([], [])
        async for document, (share, edges) in paced(lacking.items()):
            if edges and all(_ran_in(edge, stray) for edge in edges):
                continue
            if telling[document] < TELLING_BYTES:
                gaps.unread.append(document)
            elif share < MOST:
                gaps.partly_read.append(document)
        return gaps


def _ran_in(edge: bytes, stray: dict[bytes, list[bytes]]) -> bool:
    """Whether a document's first or last sentence was seen joined to a prompt's own words, indexed in `stray`."""
    with_rarest_word = min((stray.get(word, []) for word in edge.split()), key=len)
    return any(b" %b " % edge in b" %b " % sentence for sentence in with_rarest_word)


def _sentences(data: bytes) -> list[bytes]:
    return list(filter(None, map(bytes.strip, data.translate(FOLD).split(b"\n"))))


def _in_title(sentence: bytes, document: Document) -> bool:
    return sentence in document.title.encode(errors="replace").translate(FOLD)
