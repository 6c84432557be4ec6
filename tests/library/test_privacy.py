import time

import pytest

from groundedcache import Evidence
from groundedcache.privacy import ContactDetector, Finding, is_personal
from tests.library.shop import ANSWER, QUESTION, RETURNS


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Write to Kim.Lee+shop@mail.example.org.", "email"),
        ("kim＠example.org", "email"),
        ("我的邮箱是kim@example.org", "email"),
        ("Ring +44 20 7946 0958 today", "phone"),
        ("I am on (202) 555-0143", "phone"),
        ("Order for 555-123-4567?", "phone"),
        ("Order for 2025550143?", "phone"),
        ("Bestellung für 030 23125678", "phone"),
        ("Bestellung für 0171/3920012", "phone"),
        ("My phone is 5550143", "phone"),
        ("Charge 4111 1111 1111 1111 123 please", "card"),
        ("4111-1111-1111-1111", "card"),
        ("378282246310005", "card"),
        ("4111\u200b1111\u200b1111\u200b1111", "card"),
        ("\u2060".join("4111111111111111"), "card"),
        ("kim\u00ad@\u200bexample.org", "email"),
        ("kim@example.org:secret", "email"),
        ("2024-02-01 4111 1111 1111 1111", "card"),
        ("Refund to DE89 3704 0044 0532 0130 00 please", "bank"),
        ("refund to gb82west12345698765432", "bank"),
        ("My account number is 31926819", "bank"),
        ("口座はGB82WEST12345698765432です", "bank"),
        ("4111/1111/1111/1111", "card"),
        ("Send a new code: (202) 555-0143", "phone"),
        ("Send a new code, 0171 3920012", "phone"),
    ],
)
def test_finds_personal_data(text, kind):
    assert kind in {found.kind for found in ContactDetector()(text)}


@pytest.mark.parametrize(
    "text",
    [
        "What happened from 1914-1918, and in 2010 2011 2012 2013?",
        "Does it cost $1,299.00, 1.299,00 € or 12 500 000?",
        "Is part number 202-555-0143 or SKU 0302312567 in stock?",
        "Does AB-1234567 fit model 4711-0815, or 8842-1193-07?",
        "ISBN 978-3-16-148410-0 and EAN 4006381333931",
        "Open on 01.02.2024 or 2024-02-01 10:30?",
        "Why does react@18.2.0 fail with error 0x80070057 on 192.168.100.200?",
        "Clone git@example.org:team/repo.git or ssh://git@example.org/team/repo",
        "Run ssh deploy@example.org, then scp logo@2x.png deploy@example.org:/srv",
        "Shipped 2024-02-01 10:30. " * 500,
        "Who lived in the city of 1234567 people?",
    ],
)
def test_leaves_ordinary_numbers_alone(text):
    assert list(ContactDetector()(text)) == []


@pytest.mark.parametrize(
    ("text", "public", "personal"),
    [
        ("Write to Help@example.org.", "Support: help@example.org", False),
        ("Write to _help@example.org_.", "Support: help@example.org", False),
        ("Write to help@example.org.", "Support: selfhelp@example.org", True),
        ("Write to help@example.org or kim@example.org.", "Support: help@example.org", True),
        ("请写信给help@example.org。", "邮箱是help@example.org谢谢", False),
        ("Call +44 20 7946 0958.", "Desk: 020-7946-0958", False),
        ("Call +44 20 7946 0959.", "Desk: 020-7946-0958", True),
        ("Pay with 4111 1111 1111 1111.", "Pay with 4111 1111 1111 1111.", True),
        ("Pay DE89 3704 0044 0532 0130 00.", "Pay DE89 3704 0044 0532 0130 00.", True),
    ],
)
def test_only_a_contact_can_be_public(text, public, personal):
    assert is_personal(ContactDetector(), iter(["Hello", text]), iter(["Welcome", public])) is personal


def test_numbers_in_two_texts_do_not_join():
    assert not is_personal(ContactDetector(), ["4111 1111", "1111 1111"], [])


def test_the_limit_on_numbers_holds_for_all_texts_together():
    assert is_personal(ContactDetector(), ["It has 1234567 parts."] * 5000, [])


def test_the_detector_does_not_read_the_public_texts():
    read = []

    def detector(text):
        read.append(text)
        return ContactDetector()(text)

    assert not is_personal(detector, ["Ask help@example.org"], ["1234 " * 6000, "help@example.org"])
    assert read == ["Ask help@example.org"]


def test_personal_history_and_answers_are_not_stored(cache):
    history = [{"role": "user", "content": "I am kim@example.org"}]
    assert cache.store(QUESTION, ANSWER, RETURNS, history=history) == "personal_data"
    assert cache.store(QUESTION, "We wrote to kim@example.org.", RETURNS) == "personal_data"
    card = "Your card is 4111 1111 1111 1111."
    assert cache.store(QUESTION, card, [Evidence("account", card)]) == "personal_data"
    assert cache.admin("test").stats()["entries"] == 0


def test_a_wall_of_numbers_is_not_vouched_for(cache):
    assert cache.lookup("1234 " * 6000, RETURNS).reason == "personal_data"


def test_a_history_that_outlasts_the_time_out_bypasses_the_cache(open_cache):
    cache = open_cache(timeout=0.01, detector=lambda text: time.sleep(0.02) or [])
    assert cache.lookup(QUESTION, RETURNS, history=[{"role": "user", "content": "Hello"}]).reason == "too_large"


def test_the_detector_is_replaceable(open_cache):
    cache = open_cache(detector=lambda text: [Finding("product", "lamp")] if "lamp" in text else [])
    assert cache.lookup(QUESTION, RETURNS).reason == "personal_data"
