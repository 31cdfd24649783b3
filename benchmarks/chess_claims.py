"""The whole check on narrations of chess moves, with texts that are not among its tests.

    python -m benchmarks.chess_claims [-v]

The texts are model-written and model-labelled: + is true of the position, and - invents or misstates something.
A figure counts only until the check is changed to suit them: then move them to the tests, and write new ones.
"""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from plugins.chess.engine import Engines
from plugins.chess.tools import stockfish
from tests.plugins.chess.test_claims import checked
from tests.support.school import open_school


async def main():
    total, refused = Counter(), Counter()
    with TemporaryDirectory() as folder:
        async with open_school(Path(folder)) as school, Engines(stockfish(), 1) as engines:
            async for lang, true, text, passed in checked(school, engines, Path(__file__).with_suffix(".txt")):
                total[lang, true] += 1
                refused[lang, true] += not passed
                if "-v" in sys.argv and passed != true:
                    print("Refused:" if true else "Let through:", text)
    for (lang, true), count in sorted(total.items()):
        print(f"{lang}, {'true' if true else 'false'} texts: {refused[lang, true]} of {count} refused")


if __name__ == "__main__":
    asyncio.run(main())
