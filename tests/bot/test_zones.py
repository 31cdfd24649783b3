import pytest

from bot.zones import city, find_zones


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/lisbon", "Europe/Lisbon"),
        ("Lisboa", "Europe/Lisbon"),
        (" são  paulo", "America/Sao_Paulo"),
        ("America/Sao Paulo", "America/Sao_Paulo"),
        ("Brasília", "America/Sao_Paulo"),
        ("Japão", "Asia/Tokyo"),
        ("India", "Asia/Kolkata"),
        ("nova york", "America/New_York"),
        ("UTC-3", "Etc/GMT+3"),
        ("gmt +02:00", "Etc/GMT-2"),
        ("utc", "UTC"),
    ],
)
def test_a_zone_as_people_name_it(typed, zone):
    assert find_zones(typed) == [zone]


def test_a_wide_country_has_several_and_nonsense_none():
    assert {"Europe/Lisbon", "Atlantic/Azores"} <= set(find_zones("Portugal"))
    assert find_zones("../etc/passwd") == find_zones("UTC+99") == find_zones("") == []


def test_an_offset_is_shown_with_its_everyday_sign():
    assert city("Etc/GMT+3", "en") == "UTC-3"
