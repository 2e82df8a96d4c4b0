from datetime import date

import pytest
from tripwright.tools.suppliers.amap.hours import read_hours
from tripwright.trip.hours import open_windows


@pytest.mark.parametrize(
    ("text", "hours", "last_entry"),
    [
        ("周一至周日 08:30-18:30 最晚进入17:30", "Mo-Su 08:30-18:30", 60),
        ("周二至周日 09:00-17:00", "Tu-Su 09:00-17:00", 0),
        ("24小时营业", "00:00-24:00", 0),
        ("全天开放", "00:00-24:00", 0),
        ("周一至周日：9:00～16:30（16:00停止入园）", "Mo-Su 09:00-16:30", 30),
        ("11:00-14:00,17:00-21:00", "11:00-14:00,17:00-21:00", 0),
        ("周一至周日 11:00-14:00；周一至周日 17:00-21:00", "Mo-Su 11:00-14:00,17:00-21:00", 0),
        ("每天 18:00-次日02:00", "18:00-02:00", 0),
        ("周一至周五 09:00-17:00 周六,周日 08:00-18:00", "Mo-Fr 09:00-17:00; Sa,Su 08:00-18:00", 0),
        ("周六 08:00-20:00；周一至周日 09:00-17:00", "Mo-Su 09:00-17:00; Sa 08:00-20:00", 0),
        ("周一 全天不开放(法定节假日除外)；09:00-17:00开放,最晚进入16:15", "09:00-17:00; Mo off", 45),
        ("09:00-17:00(周三闭馆)；春节,国庆节 08:00-19:00；具体以现场公告为准", "09:00-17:00; We off", 0),
        ("5月-9月 08:00-19:00；1月-4月,10月-12月 09:00-17:00", "May-Sep 08:00-19:00; Jan-Apr,Oct-Dec 09:00-17:00", 0),
    ],
)
def test_hours_are_read(text, hours, last_entry):
    assert read_hours(text) == (hours, last_entry)


def test_a_season_may_cross_the_new_year():
    hours, last_entry = read_hours(
        "04/01-10/31 周二-周日 08:00-18:00 最晚进入17:30；11-01至03-31 周二至周日 09:00-16:00 最晚进入15:00"
    )
    days = (date(2027, 1, 5), date(2027, 1, 4), date(2027, 6, 1))
    assert [open_windows(hours, day) for day in days] == [((540, 960),), (), ((480, 1080),)]
    assert last_entry == 60


@pytest.mark.parametrize(
    "text",
    [
        "",
        "以景区公告为准",
        "周一闭馆",
        "09:00-17:00；暂停开放",
        "09:00-17:00；每月最后一个周二闭馆",
        "旺季 08:00-18:00；淡季 09:00-16:00",
        "08:00-18:00(4月-10月) 09:00-16:00(11月-3月)",
        "09:00-17:00；夜场另见19:00公告",
        "25:00-31:00",
        "13月-14月 09:00-17:00",
        "最晚进入16:00",
        "国庆节 09:00-17:00",
    ],
)
def test_what_is_not_wholly_understood_is_unknown(text):
    assert read_hours(text) == (None, 0)
