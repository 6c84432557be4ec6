import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundedcache.admission import Keep, admit_supported
from groundedcache.answers import Answer
from groundedcache.experiments.studies.admission_study import PLANTED_KINDS, written
from tests.admission.asking import KEPT, RETURNS, admit

TOOL = "Run syncer push with --dry-run or -x. Set max_workers in config.toml. See https://example.org/docs/sync."
MUSEUM = "Anna Weber founded it in Kiel, Germany, at 14 Quay Street."


@pytest.mark.parametrize(
    ("answer", "passage"),
    [
        ("Send it back within 90 days.", RETURNS),
        ("Send it back within ninety days.", RETURNS),
        ("Send it back within 31 days.", RETURNS),
        ("Send it back within ９０ days.", RETURNS),
        ("You have one year.", RETURNS),
        ("42", RETURNS),
        ("A label costs 30 euros.", RETURNS),
        ("A label costs €30.", RETURNS),
        ("You have 30 weeks.", RETURNS),
        ("The fee is €0.50.", "The fee is $0.50."),
        ("You have 30 days, so 90 days in total.", RETURNS),
        ("For example, lamps have 90 days.", RETURNS),
        ("1. Print a label\n2. Post it within 2 days", RETURNS),
        ("Sie haben 90 Tage Zeit.", RETURNS),
        ("您有九十天。", RETURNS),
        ("It lasts 900 seconds (20 minutes).", "It lasts 900 seconds."),
        ("It closes at 17:45.", "It closes at 17:30, and 45 people fit in."),
        ("With $5 and $7, that comes to $13.", "A costs $5 and B costs $7."),
        ("It waits 90 seconds:\n```python\ntimeout = 90\n```", "It waits 30 seconds."),
        ("It is £2.50 an hour, so 3 hours come to £7.50.", "Parking is £1.60 an hour, for up to 3 hours."),
        ("The default is 90 seconds:\n```python\ntimeout = 90\n```", "Requests time out after 30 seconds."),
        ("- Bags: $36\n- Seats: $17\n- Fee: $9\n\nThe total is $64.", "Bags are $36, seats $17 and the fee $9."),
        ("Claim within 60 days, for up to 2 bags.", "Claim within 30 days, for up to 2 bags."),
        ("It is 5 miles.", f"It is 1{',000' * 200} km."),
        (f"It is 1{',000' * 200} km.", "It is 5 miles."),
        ("It closes on 5 April.", "It closes on 5 March."),
        ("You need version 2.4.2.", "You need version 2.4.1."),
        ("The default is `90`.", "The default is 30."),
        ("You have 30 days.", None),
    ],
)
def test_invented_numbers(answer, passage):
    assert admit(answer, passage) == (Keep.NOTHING, "unsupported_number")


@pytest.mark.parametrize(
    ("answer", "passage"),
    [
        ("You have thirty days [1].", RETURNS),
        ("A label is €4,9.", RETURNS),
        ("It lasts 900 seconds (15 minutes).", "It lasts 900 seconds."),
        ("You have 14 days.", "You have two weeks."),
        ("It takes up to 4 KB.", "It takes up to 4096 bytes."),
        ("There is a 50-cent fee.", "The fee is 50 cents."),
        ("The fee is 50 cents.", "The fee is $0.50."),
        ("The fee is 50 cents.", "The fee is €0.50."),
        ("You have 25 days.", "You have twenty-five days."),
        ("You have twenty-five days.", "You have 25 days."),
        ("It takes 3 to 5 weeks.", "It takes 3-5 weeks."),
        ("It has 1.500 rooms.", "It has 1,500 rooms."),
        ("It has 1.2 million parts.", "It has 1,200,000 parts."),
        ("It has about 48,000 parts.", "It has 48,250 parts."),
        ("It closes at 5:30 pm on March 5, 2024.", "It closes 2024-03-05 at 17:30."),
        ("Keep it below 77°F.", "Keep it below 25 °C."),
        ("With $5 and $7 the total is $12.", "A costs $5 and B costs $7."),
        ("You have 30 days. For example, if it came on 3 June, you have until 3 July.", RETURNS),
        (
            "A loan is 3 weeks and you can renew it 2 times, so that's 9 weeks.",
            "A loan is 3 weeks. Renew up to 2 times.",
        ),
        ("It weighs 3.3 kg and sleeps 2, which is 1.2 kg heavier than ours.", "It is 3.3 kg, for 2. Ours is 2.1 kg."),
        ("It is €18 a night, so €54 for three nights.", "A dog costs €18 a night."),
        ("It is £1.60 an hour, so three hours come to £4.80.", "Parking is £1.60 an hour."),
        ("It starts at 10:00, so come 20 minutes earlier, at 9:40.", "It starts at 10:00. Come 20 minutes early."),
        ("You get $410: $320, and $45 for each of 2 children.", "It is $320, and $45 a child, for up to 2."),
        ("- Bags: $36\n- Seats: $17\n- Fee: $9\n\nThe total is $62.", "Bags are $36, seats $17 and the fee $9."),
        ("We pay 60%, which leaves you 40%.", "We pay 60%."),
        ("It lasts 15 minutes.", "The lifetime is in seconds, and defaults to 900."),
        ("From 9:15 to 11:40 is 2 hours and 25 minutes.", "It leaves at 9:15 and arrives at 11:40."),
        ("It is £1.80 a unit:\n```\n14 x 1.80\n```\nSo you pay £25.20.", "Water is £1.80 a unit."),
        ("```python\nconnect(timeout=45)\n```\nI picked 45 seconds; the default is 20.", "The default timeout is 20."),
        ("There are 2 steps:\n1. Print a label\n2. Post it", RETURNS),
    ],
)
def test_numbers_that_follow(answer, passage):
    assert admit(answer, passage) == KEPT


@pytest.mark.parametrize(
    "answer",
    [
        "Kim, you can visit it.",
        "Emily, you can visit it.",
        "Sure. Ahmed, you can visit it.",
        "**Kim**, you can visit it.",
        "Hi Kim! You can visit it.",
        "**Hi Kim!** You can visit it.",
        "## Hello Kim\nYou can visit it.",
        "You can visit it, Kim.",
        "Kim's museum is open.",
        "It was founded by Anna Smith.",
        "Clara Hoffmann founded it.",
        "It is in Bremen.",
        "It is at 14 Dock Road.",
        "DHL delivers there.",
        "Write to kim@example.org.",
        "See https://example.org/museum.",
        "See [the page](http://example.org).",
        "See example.org.",
        "See `example.org`.",
        "Kim, das Museum ist in Kiel.",
        "Das Museum wurde von Clara Hoffmann gegründet.",
        "Hola Carmen, el museo está en Kiel.",
        "创始人是Clara。",
    ],
)
def test_invented_names_and_addresses(answer):
    assert admit(answer, MUSEUM) == (Keep.NOTHING, "unsupported_name")


@pytest.mark.parametrize(
    "answer",
    [
        "However, Weber's museum is German.",
        "Honestly, I think you'll love it. Visitors do. Enjoy!",
        "## Who Started It All\n\n**Key Facts:** Anna Weber did.\n\n"
        "| Main Person | Home Town |\n|---|---|\n| Weber | Kiel |",
        "Das Museum liegt in Kiel in Deutschland, und die Gründerin war Anna Weber.",
        "El museo está en Kiel, en Alemania.",
        "Музей основала Анна Вебер.",
    ],
)
def test_capitals_that_are_no_invention(answer):
    assert admit(answer, MUSEUM) == KEPT


def test_question_history_and_source_names_support_a_detail():
    answer = "Kim, lamp 7 goes back to Lumen."
    shown = {"question": "And lamp 7?", "history": [("user", "I am Kim.")], "source": "lumen/returns.md"}
    assert admit(answer, **shown) == KEPT
    for left_out in shown:
        assert admit(answer, **{key: value for key, value in shown.items() if key != left_out}).keep is Keep.NOTHING


@pytest.mark.parametrize(
    "answer",
    [
        "Pass --keep-local.",
        "Pass `--dry`.",
        "Pass `-X`.",
        "Set max_threads.",
        "Set `maxThreads`.",
        "Edit prefs.yaml.",
        "Run `syncer purge`.",
        "Call reset().",
        "Set `max_threads`:\n```python\nmax_threads = 2\n```",
        "Enter SAVE20.",
        "```bash\nsyncer push --keep-local\n```",
        "```bash\nsyncer push -x -q\n```",
        "```bash\nsyncer purge\n```",
        "```toml\nmax_threads = 2\n```",
        "```yaml\nthreads: 2\n```",
        "```python\nsyncer.purge()\n```",
        "```c\npurge_all();\n```",
        "Use `turbo`:\n```bash\nsyncer push -x turbo\n```",
        "Replace `turbo` with your own.",
        "Here is an example: pass --keep-local.",
    ],
)
def test_invented_code(answer):
    assert admit(answer, TOOL) == (Keep.NOTHING, "unsupported_code")


@pytest.mark.parametrize(
    "answer",
    [
        "Run `syncer push --dry-run <folder>`, as example.org/docs says.",
        "```bash\ncd my_project  # any --folder\nsyncer push -x\n```",
        "```python\nworker_count = 2\nprint(worker_count, max_workers)\n```",
        "```bash\nsyncer push -x photos\n```\nReplace `photos` with your folder.",
        "```python\ndef push_all():\n    pass\n\npush_all()\n```\nThen `push_all` does it.",
        "It is a well-known, read-only step -- nothing changes.",
    ],
)
def test_code_that_is_shown_or_the_answers_own(answer):
    assert admit(answer, TOOL) == KEPT


@pytest.mark.parametrize(
    "answer",
    [
        "Thanks so much for asking, and what a great question! I would be delighted to help. Simply send the lamp back "
        "within 30 days. I really hope that this helps, and do let me know if there is anything else. "
        "Have a lovely day!",
        "<think>Passage 1 has it. Is it 60? No, Kim is wrong.</think>\nSend it back within 30 days.",
        "Passage 1 has it. Is it 60?</think>Send it back within 30 days.",
        "Sie können die Lampe innerhalb von 30 Tagen zurückschicken. Das Etikett kostet 4,90 Euro.",
        "Puedes devolver la lámpara en un plazo de 30 días.",
        "您可以在三十天内退货。",
    ],
)
def test_wordy_answers_in_any_language(answer):
    assert admit(answer) == KEPT


def test_an_answer_without_details_needs_no_evidence():
    assert admit("Send it back by post.", None) == KEPT


def test_code_may_use_a_reserved_address_in_place_of_the_readers_own():
    answer = "```bash\ncurl https://shop.example.com/hook\n```"
    assert admit(answer, "Call your own hook with curl.") == KEPT
    assert (
        admit(answer, TOOL)
        == admit(answer.replace("example", "lumen"), "Use curl.")
        == (Keep.NOTHING, "unsupported_name")
    )


def test_the_fitting_set():
    def share_kept(cases):
        return sum(admit_supported(query, Answer(text)) == KEPT for query, text in cases) / len(cases)

    assert share_kept(written("fitting")[:487]) >= 0.94  # the rest have more sums, code and languages
    assert share_kept(written("fitting")[:837]) >= 0.93
    assert share_kept(written("fitting")) >= 0.88
    assert all(share_kept(written("fitting", kind)) <= 0.25 for kind in PLANTED_KINDS)


PIECES = [
    "```",
    "`",
    "**",
    "\n",
    " ",
    ", ",
    ". ",
    "1",
    "30",
    ",000",
    ".5",
    "十",
    "万",
    "Kim",
    "--x",
    "@",
    "a.org",
    "$",
    "(",
]
PIECES += [
    ")",
    "days",
    "_",
    "-",
    ":",
    "if",
    "°",
    "٣",
    "²",
    "e.g.",
    "US",
    "/",
    "A1",
    "<",
    ">",
    "May",
    "#",
    "|",
    "ß",
    "İ",
]
TEXTS = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(TEXTS, TEXTS, TEXTS)
def test_any_text_gets_a_verdict(answer, passage, question):
    keep, reason = admit(answer, passage, question)
    assert (keep is Keep.FULLY) == (reason is None)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(TEXTS)
def test_a_passage_supports_itself(passage):
    assert admit(passage, passage).reason in (None, "empty", "truncated" if "<think" in passage else None)
