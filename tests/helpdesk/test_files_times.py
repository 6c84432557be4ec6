from datetime import UTC, datetime

import pytest

from groundedcache.errors import InputError
from groundedcache.workloads.datasets.files_times import Stamp, TimeReader


def read(*texts, order=None, zone=None):
    stamps = [Stamp(text, f"line {line}") for line, text in enumerate(texts, 1)]
    return [f"{datetime.fromtimestamp(at, UTC):%F %R}" for at in TimeReader(order, zone).read(stamps)]


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-25 18:00",
        "2024-03-25T19:00:00.000+01:00",
        "2024-03-25 20:00 UTC+2",
        "2024/03/25 18:00 UTC",
        "20240325180000",
        "25.03.2024, 18:00",
        "25-03-2024 18:00",
        "3/25/24 6:00\u202fPM",
        "March 25th, 2024 at 6pm",
        "25-Mar-24 18:00",
        "25. März 2024 18:00",
        "Mon Mar 25 2024 19:00:00 GMT+0100 (Central European Standard Time)",
        "1711389600",
        "1711389600000",
        "45376,75",
    ],
)
def test_spellings_of_one_moment(text):
    assert read(text) == ["2024-03-25 18:00"]


def test_day_and_month_follow_the_column_or_the_option():
    assert read("01/02/2024", "13/02/2024")[0] == read("01/02/2024", order="day_first")[0] == "2024-02-01 00:00"
    assert read("01/02/2024", "01/13/2024")[0] == read("01/02/2024", order="month_first")[0] == "2024-01-02 00:00"
    assert read("01.02.2024", "2024/02/01") == read("2024-02-01", "2024/02/01", order="day_first")


def test_the_zone_applies_only_to_times_without_one():
    texts = "2024-07-01 14:00", "2024-07-01 12:00Z", "1 Jul 2024 14:00 CEST"
    assert set(read(*texts, zone="Europe/Berlin")) == {"2024-07-01 12:00"}


@pytest.mark.parametrize(
    ("texts", "options", "cause"),
    [
        (["01/01/2024", "01/02/2024"], {}, "line 2: '01/02/2024' may start with .*dataset.dates=day_first"),
        (["13/01/2024", "01/13/2024"], {}, "line 2: .* unlike '13/01/2024'"),
        (["13/01/2024"], {"order": "month_first"}, "its month is 13"),
        (["2024-01-01 10:00Z", "2024-01-01 11:00"], {}, "line 2: .*dataset.timezone"),
        (["2024-01-01 10:00 IST"], {}, "the place that IST stands for"),
        (["10:15"], {}, "a day, a month and a full year"),
        (["24-01-02"], {}, "a day, a month and a full year"),
        (["17"], {}, "its year would be 1900"),
        (["1.71E+12"], {}, "cannot read '1.71E"),
        (["2024-02-30"], {}, "cannot read '2024-02-30'"),
        (["########"], {}, "cannot read"),
        ([], {"order": "dmy"}, "day_first or month_first"),
        ([], {"zone": "Berlin"}, "such as Europe/Berlin"),
    ],
)
def test_a_doubtful_time_is_refused(texts, options, cause):
    with pytest.raises(InputError, match=cause):
        read(*texts, **options)


def test_a_log_in_local_time_needs_its_zone_beside_revisions_that_name_one():
    times = TimeReader(None, None)
    times.read([Stamp("2024-07-01 14:00", "log.csv, line 2")])
    with pytest.raises(InputError, match=r"log\.csv, line 2.*dataset\.timezone"):
        times.read([Stamp("2024-07-01 12:30Z", "documents.jsonl, line 1")])
