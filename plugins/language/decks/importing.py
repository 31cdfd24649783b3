"""/import: a file or pasted lines become a deck."""

import re
from pathlib import PurePath

from pydantic import BaseModel

from bot.api import Attachment, Card, Event, File, Refusal, Reply, Task, Texts, Turn, clip, rows
from plugins.language import study
from plugins.language.base import plugin
from plugins.language.decks import account, store
from plugins.language.decks.tables import Column, DeckError, UnclearColumnsError
from plugins.language.decks.titles import is_section

SUFFIXES = ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".apkg", ".colpkg"
SKIPPED_SHOWN = 5
MOST_COLUMNS = 20
_PAIR = re.compile(r"\S\s*(\t|[,;|=–—→]|\s-|-\s|:\s)\s*\S")


class Upload(BaseModel, defer_build=True):
    """What is being imported. It is kept while its owner chooses the columns."""

    name: str
    file: Attachment | None = None
    text: str = ""
    columns: list[Column] = []


class DeckImported(Event):
    type = "deck_imported"
    name: str
    cards: int
    skipped: int
    private: bool


@plugin.command("import", files=SUFFIXES)
async def import_deck(turn: Turn, text: str = "") -> Reply:
    """What follows the command on its line, if it is no pair, names the deck."""
    first = text.partition("\n")[0].strip()
    if turn.file:
        named = first if (turn.incoming.text or "").lstrip().startswith("/") else ""
        return _start(turn, Upload(name=named or PurePath(turn.file.name).stem or "deck", file=turn.file))
    if not _is_heading(text) and (reply := await import_pasted(turn, "", text)) is not None:
        return reply
    turn.ask(import_pasted, first)
    return [Card(turn.t("import-how"))]


def _is_heading(text: str) -> bool:
    """Alone, "Unit 3: Animals" names the deck that is to come."""
    parts = re.fullmatch(r"([^:–—\n-]+)[:–—-](.+)", text.strip())
    return bool(parts and is_section(parts[1].strip(), parts[2]))


@plugin.tool()
async def import_pasted(turn: Turn, name: str, text: str) -> Reply | None:
    if not _PAIR.search(text):
        return None
    first, _, rest = text.partition("\n")
    # "Unit 3: Animals" is a name too, above lines that are parted in another way.
    if not _PAIR.search(first.replace(":", "") if _PAIR.search(rest.replace(":", "")) else first):
        name, text = name or first.strip(" :"), f"\n{rest}"  # The report counts lines as they were typed.
    return _start(turn, Upload(name=name or turn.t("import-default-name"), text=text))


def _start(turn: Turn, upload: Upload, chosen: tuple[int, int] | None = None) -> Reply:
    turn.clear(Upload)
    turn.later(read_upload.call(upload, chosen))
    return [Card(turn.t("import-reading"))] if upload.file and upload.file.size > 500_000 else []


@plugin.task()
async def read_upload(task: Task, upload: Upload, chosen: tuple[int, int] | None) -> Reply:
    """A file replaces the deck of its name. Pasted lines add to it, since nobody pastes their old words again."""
    t = task.t
    data = await task.read(upload.file) if upload.file else upload.text.encode("utf-8-sig")
    try:
        imported = await store.import_deck(task, upload.name, data, chosen, add=not upload.file)
    except DeckError as error:
        raise Refusal(account.refusal(t, error)) from None
    except UnclearColumnsError as question:
        await task.then(import_ask.call(upload.model_copy(update={"columns": question.candidates[:MOST_COLUMNS]})))
        return []
    deck, text, file = imported.deck, account.summary(t, imported), None
    if skipped := await account.skipped_lines(t, imported.prepared):
        text = "\n".join([text, "", t("import-skipped", count=len(skipped)), *skipped[:SKIPPED_SHOWN]])
    if len(skipped) > SKIPPED_SHOWN:
        file = Card(
            t("import-skipped-file"), file=File("skipped.txt", "\n".join(skipped).encode("utf-8-sig")), apart=True
        )
    buttons = [study.learn_deck.button(t("button-learn"), deck.id), study.deck_test.button(t("button-test"), deck.id)]
    event = DeckImported(name=deck.name, cards=deck.size, skipped=len(skipped), private=deck.owner is not None)
    return [event, Card(text, [buttons]), *filter(None, [file])]


@plugin.tool()
async def import_ask(turn: Turn, upload: Upload) -> Reply:
    turn.save(upload)
    buttons = [import_columns.button(_label(turn.t, column), column.place) for column in upload.columns]
    return [Card(turn.t("import-which-front", name=upload.name), rows(buttons, 1))]


@plugin.button()
async def import_columns(turn: Turn, front: int, back: int | None = None) -> Reply:
    upload = turn.state(Upload)
    if not upload or front == back or not {front, back} <= {None, *(column.place for column in upload.columns)}:
        raise Refusal(turn.t("button-gone"))
    if back is not None:
        return _start(turn, upload, (front, back))
    others = [column for column in upload.columns if column.place != front]
    buttons = [import_columns.button(_label(turn.t, column), front, column.place) for column in others]
    return [Card(turn.t("import-which-back"), rows(buttons, 1), in_place=True)]


def _label(t: Texts, column: Column) -> str:
    return f"{clip(column.title, 24) or t('import-column', number=column.place + 1)}: {clip(column.sample, 24)}"
