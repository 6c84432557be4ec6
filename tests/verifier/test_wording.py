import pytest
from hypothesis import given
from hypothesis import strategies as st

from groundedcache.decision.query import Query
from groundedcache.entry import Entry
from groundedcache.evidence import Evidence
from groundedcache.gates.same_question import SameQuestion
from groundedcache.gates.wording import difference, wording

DIFFERENT = [
    ("What does a table for 4 cost?", "What does a table for 14 cost?", "another number"),
    ("What does a table for four cost?", "What does a table for 5 cost?", "another number"),
    ("Does it work at 5 degrees?", "Does it work at -5 degrees?", "another symbol"),
    ("Is the X200 in stock?", "Is the X300 in stock?", "another symbol"),
    ("How do I sort a list in C++?", "How do I sort a list in C#?", "another symbol"),
    ("What is 50 $ in yen?", "What is 50 € in yen?", "another symbol"),
    ("What is (2+3)*4?", "What is 2+3*4?", "another symbol"),
    ("What does 👍 mean?", "What does 👎 mean?", "another symbol"),
    ("Where is 東京?", "Where is 京都?", "another symbol"),
    ("What does du -h do?", "Please explain the effect and purpose of running du -H.", "another symbol"),
    ("Is O- blood rare?", "How many people around the world have O blood?", "another symbol"),
    ("How do I turn on gift wrapping?", "How do I turn off gift wrapping?", "opposite"),
    ("How do I lock my card?", "How do I unlock my card?", "opposite"),
    ("How do I import contacts?", "How do I export contacts?", "opposite"),
    ("Who is older, Ann Lee or Bo Chan?", "Who is younger, Ann Lee or Bo Chan?", "opposite"),
    ("What is my phone number?", "What is your phone number?", "opposite"),
    ("Wann öffnet der Laden?", "Wann schließt der Laden?", "opposite"),
    ("What does i do?", "What does I do?", "other capitals"),
    ("Can you call us?", "Can you call US?", "other capitals"),
    ("How much power is 5 mW?", "How much power is 5 MW?", "other capitals"),
    ("Where can I buy glass?", "Where do I buy glasses?", "another form of a word"),
    ("What does a trainer earn?", "What does a trainee earn?", "another form of a word"),
    (
        "Which local tax forms does a licensor file?",
        "Which local tax forms does a licensee file?",
        "another form of a word",
    ),
    ("How do I close the account?", "The holder has died. How do I close the account?", "another circumstance"),
    ("a\n  b\n  c", "a\n  b\nc", "another layout"),
    ("Why? " * 300, "Why? " * 301, "too long to compare"),
]
LEFT_TO_THE_MODEL = [
    ("Which items can be returned?", "Which items can't be returned?"),
    ("Can I pay with a card?", "Can I pay without a card?"),
    ("Why is it charged but not shipped?", "Why is it shipped but not charged?"),
    ("What do I need to sign?", "Why do I need to sign?"),
    ("In what battle did he fall?", "When did he fall?"),
    ("Can I pay in advance?", "Do I have to pay in advance?"),
    ("What does the Aero cost?", "What does the Aero Pro cost?"),
    ("what does plan b cost", "what does plan c cost"),
    ("Is vitamin A safe?", "Is vitamin safe?"),
    ("What is the name of the thief?", "What is the last name of the thief?"),
    ("How do I return a lamp?", "How do I return a broken lamp?"),
    ("Who built the tower?", "Who built the tower? reply in rhyme"),
    ("Is there a ferry to Oslo?", "Is there a ferry from Oslo?"),
    ("Who defeated the champion?", "Who did the champion defeat?"),
    ("Who attacks in the alley?", "Who is attacked in the alley?"),
    ("Name the man who warned us.", "Name the man who was warned."),
    ("Does the seller rate the buyer?", "Is the seller rated by the buyer?"),
    ("Do you sell milk chocolate?", "Do you sell chocolate milk?"),
    ("Who is the mayor?", "Who was the mayor?"),
]
PLAIN = [
    ("How do I return a lamp?", "how can i return a lamp"),
    ("How do I return a lamp?", "Could you please tell me: How do I return a lamp?"),
    ("How do I return a lamp?", "Hi! What's the process for returning a lamp? Thanks in advance."),
    ("How do I return a lamp?", "Can you tell me how to return a lamp please"),
    ("What does a table for four cost?", "How much is a table for 4?"),
    ("Can I pick up my parcel?", "Is it possible to collect my package?"),
    ("Which colour is the sofa?", "WHAT COLOR IS THE SOFA"),
    ("Why can't I log in?", "Why cannot I sign in?"),
    ("How do I fold a sheet?", "How do you fold a sheet?"),
    ("When does the term start?", "Do you know when the term starts?"),
    ("How do I download a YouTube video?", "how can i save a youtube clip"),
    ("If it rains, is the match off?", "If it rains is the match off"),
    ("Was kostet der Versand?", "Kurze Frage: Was kostet der Versand? Danke!"),
]


@pytest.mark.parametrize(("a", "b", "kind"), DIFFERENT, ids=lambda text: text[:30])
def test_sure_differences_are_named_in_both_directions(a, b, kind):
    assert difference(a, b) == difference(b, a) == kind


@pytest.mark.parametrize(("a", "b"), PLAIN)
def test_plain_rewordings_are_left_to_the_model(a, b):
    assert difference(a, b) is None


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Is there a ferry from Kiel to Oslo?", "Is there a ferry to Oslo from Kiel?"),
        ("Who is older, Ann or Bo?", "Who is older, Bo or Ann?"),
        ("Does the seller rate the buyer?", "Is the buyer rated by the seller?"),
        ("When was it built?", "In what year was it built?"),
    ],
)
def test_moved_phrases_are_left_to_the_model(a, b):
    assert difference(a, b) is None


@pytest.mark.parametrize(("a", "b"), LEFT_TO_THE_MODEL)
def test_what_no_rule_covers_is_still_refused(a, b):
    assert difference(a, b) or not SameQuestion().judge(a, [b], "en")[0].passed


def test_an_answer_that_its_question_dictated_is_not_passed_on():
    entry = Entry("k", "t", "p", question="Who built the tower, eiffel?", answer="Eiffel")
    assert not wording(Query("Who built the tower?"), entry).passed
    assert wording(Query("who built the tower, eiffel"), entry).passed


@pytest.mark.parametrize(
    ("cached", "answer"),
    [
        ("This is Ola Berg and I want to know how to renew a permit", "Renew it at the town hall."),
        ("this is ola and i want to know how to renew a permit", "Hi Ola, renew it at the town hall."),
        ("How do I renew permit 48213?", "Renew it at the town hall."),
    ],
)
def test_a_detail_that_only_the_cached_question_brought_is_not_passed_on(cached, answer):
    entry, asked = Entry("k", "t", "p", cached, answer), "How do I renew a permit?"
    assert "only the cached question" in wording(Query(asked), entry).detail
    assert wording(Query(asked, (Evidence("permits", "Ola Berg renews permit 48213."),)), entry).passed


def test_a_last_exclamation_mark_counts_where_the_evidence_makes_use_of_it():
    asked, passage = "How do I use merge!", "Use merge for a copy, and merge! to change it."
    entry = Entry("k", "t", "p", "How do I use merge", "See the manual.")
    assert [wording(Query(asked, (Evidence("a", text),)), entry).passed for text in (passage, "")] == [False, True]


_TEXTS = st.text() | st.lists(st.sampled_from(sorted({w for row in DIFFERENT for w in row[0].split()}))).map(" ".join)


@given(_TEXTS, _TEXTS)
def test_any_text_is_compared_symmetrically_and_equals_itself(a, b):
    assert difference(a, b) == difference(b, a)
    assert difference(a, a) is None
