"""/start, and the two things that it asks: language and time zone. Neither ever blocks a command."""

from zoneinfo import ZoneInfo

from bot.cards import Button, Card, rows
from bot.context import Turn
from bot.core.base import plugin
from bot.core.menus import menu, shortcuts
from bot.events import Reply
from bot.host import school_setting
from bot.people import Role
from bot.texts import LANGUAGES, language_of
from bot.zones import city, find_zones

COMMON_ZONES = {
    "en": ["America/New_York", "America/Chicago", "America/Los_Angeles", "Europe/London", "America/Sao_Paulo"],
    "pt": ["America/Sao_Paulo", "America/Manaus", "America/Rio_Branco", "Europe/Lisbon", "Africa/Luanda"],
}
MOST_CHOICES = 30
INVITE = "SELECT role, class, name FROM invites LEFT JOIN classes ON id = class WHERE code = :code"


@plugin.command("start")
async def start(turn: Turn, code: str = "") -> Reply:
    joined = await _redeem(turn, code) if code and turn.incoming.profile == "telegram" else []
    if turn.learner.language:
        back = Card(turn.t("welcome-back", name=turn.learner.name or "none"), menu=menu(turn))
        return [back, *joined, *_next_step(turn)]
    return [Card(turn.t("welcome", name=turn.learner.name or "none"), menu=menu(turn)), *joined, _languages(turn, True)]


async def _redeem(turn: Turn, code: str) -> list[Card]:
    if not (invite := await turn.db.one(INVITE, code=code)):
        return [Card(turn.t("invite-bad"))] if turn.host.settings.access == "invite" and not turn.role else []
    if (role := Role(invite["role"])) > Role.STUDENT:
        if turn.role >= role:
            return [Card(turn.t("invite-unused"))]
        turn.guard("DELETE FROM invites WHERE code = :code", code=code)
        turn.learner.role = role
        return [Card(turn.t(f"joined-as-{role.name.lower()}"))]
    if not invite["class"]:
        return []
    turn.write("INSERT INTO members VALUES (:key, :id) ON CONFLICT DO NOTHING", key=turn.key, id=invite["class"])
    return [Card(turn.t("joined-class", name=invite["name"]))]


@plugin.command("language")
async def language(turn: Turn, typed: str = "") -> Reply:
    names = {"portugues": "pt", "portuguese": "pt", "inglês": "en"} | {v.lower(): k for k, v in LANGUAGES.items()}
    lang = names.get(typed.lower(), typed.lower())
    if lang.startswith(language_of(lang)) and len(lang) in (2, 5):
        return await set_language(turn, language_of(lang))
    return [_languages(turn, False)]


def _languages(turn: Turn, onboarding: bool) -> Card:
    return Card(turn.t("language-ask"), [[set_language.button(v, k, onboarding) for k, v in LANGUAGES.items()]])


@plugin.button()
async def set_language(turn: Turn, lang: str, onboarding: bool = False) -> Reply:
    before, turn.learner.language = turn.learner.lang, language_of(lang)
    keys = menu(turn) if before != turn.learner.lang else None  # Only a new message can change the keyboard.
    return [Card(turn.t("language-set"), menu=keys, in_place=not keys), *(_next_step(turn) if onboarding else [])]


def _next_step(turn: Turn) -> list[Card]:
    if turn.learner.zone and (turn.host.zone or turn.role < Role.ADMIN):
        return [_ready(turn)]
    return [_ask_zone(turn, "zone-ask", _suggestions(turn), onboarding=True)]


def _ready(turn: Turn) -> Card:
    return Card(turn.t(f"ready-{turn.role.name.lower()}" if turn.role else "ready"), shortcuts(turn))


@plugin.command("timezone")
async def timezone(turn: Turn, typed: str = "") -> Reply:
    if not typed:
        return [_ask_zone(turn, "zone-ask", _suggestions(turn), onboarding=False)]
    return await typed_zone(turn, False, typed) or [_ask_zone(turn, "zone-unknown", _suggestions(turn), False)]


@plugin.tool()
async def typed_zone(turn: Turn, onboarding: bool, typed: str) -> Reply | None:
    match find_zones(typed):
        case []:
            if len(typed.split()) > 3 or not typed.replace(" ", "").isalpha() or turn.activity:
                return None
            return [_ask_zone(turn, "zone-unknown", _suggestions(turn), onboarding)]
        case [zone]:
            return await set_zone(turn, zone, onboarding)
        case zones:
            return [_ask_zone(turn, "zone-which", zones[:MOST_CHOICES], onboarding)]


@plugin.button()
async def set_zone(turn: Turn, zone: str, onboarding: bool = False) -> Reply:
    if find_zones(zone) != [zone]:
        return [Card(turn.t("button-gone"))]
    turn.learner.zone = zone
    where = city(zone, turn.t.locale)
    cards = [Card(turn.t("zone-set", city=where, time=_clock(turn, zone)), in_place=True)]
    if turn.role == Role.ADMIN and not turn.host.zone:
        turn.work.statements.append(school_setting("zone", zone))
        turn.work.after.append(lambda: turn.host.school.update(zone=zone))
        cards.append(Card(turn.t("zone-school"), tight=True))
    return [*cards, _ready(turn)] if onboarding else cards


def _suggestions(turn: Turn) -> list[str]:
    zones = [turn.learner.zone, turn.host.zone, *COMMON_ZONES[turn.learner.lang], "UTC"]
    return list(dict.fromkeys(filter(None, zones)))[:6]


def _ask_zone(turn: Turn, question: str, zones: list[str], onboarding: bool) -> Card:
    turn.ask(typed_zone, onboarding)
    return Card(turn.t(question), _zone_buttons(turn, zones, onboarding))


def _zone_buttons(turn: Turn, zones: list[str], onboarding: bool) -> list[list[Button]]:
    labels = {zone: f"{city(zone, turn.t.locale)} {_clock(turn, zone)}" for zone in zones}
    return rows((set_zone.button(label, zone, onboarding) for zone, label in labels.items()), 2)


def _clock(turn: Turn, zone: str) -> str:
    return f"{turn.now.astimezone(ZoneInfo(zone)):%H:%M}"
