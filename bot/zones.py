"""Time zones as people name them."""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files

from babel import Locale
from babel.core import get_global

from bot.texts import LOCALES, fold

OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?00)?")
CAPITALS = {"brasilia": "America/Sao_Paulo", "rio de janeiro": "America/Sao_Paulo", "beijing": "Asia/Shanghai"}


def find_zones(typed: str) -> list[str]:
    """The IANA zones that a zone's name, an offset from UTC, a city or a country can mean."""
    name = _fold(typed)
    if offset := OFFSET.fullmatch(name):
        hours = int(offset[1] + offset[2])
        name = f"etc/gmt{-hours:+d}"  # These zones have their sign reversed.
    if zone := _zones().get(name) or CAPITALS.get(name):
        return [zone]
    return sorted(_places().get(name, ()))


def city(zone: str, locale: str) -> str:
    """A zone's name for a learner: `Lisboa`, or `UTC-3`."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+d}"
    local: str | None = Locale.parse(locale).time_zones.get(zone, {}).get("city")
    return local or zone.rpartition("/")[2].replace("_", " ")


def _fold(text: str) -> str:
    return fold(text.replace("−", "-").replace("_", " "))


@cache
def _zones() -> dict[str, str]:
    """Only Area/City names: `Portugal` and `EST` are zones too, but not the ones that people mean."""
    names = files("tzdata").joinpath("zones").read_text().split()
    return {_fold(name): name for name in names if "/" in name or name in ("UTC", "GMT")}


@cache
def _places() -> dict[str, set[str]]:
    places = defaultdict(set)
    locales = [Locale.parse(name) for name in LOCALES.values()]
    for line in files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, zone = line.split("\t")[:3]
            for locale in locales:
                for name in (zone, get_global("zone_aliases").get(zone, zone)):
                    places[_fold(city(name, str(locale)))].add(zone)
                places[_fold(locale.territories.get(country, country))].add(zone)
    return places
