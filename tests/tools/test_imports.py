import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from openpyxl import Workbook
from trips import NOW
from tripwright import Planner, TripwrightError

BEIJING = [["故宫", "景山公园"], ["颐和园", "圆明园"]]
NOTES = "北京两日游\nD1 故宫→景山公园\nD2 颐和园→圆明园\n"
TRIP = "下周二从天津去北京两天"

SOCIAL = """🔥北京3天2晚攻略｜照抄就行‼️
姐妹们！刚回来，人均1500💰
🌟Day1️⃣：天安门广场👉故宫博物院👉景山公园
⏰8:30-12:00 故宫（周一闭馆！提前7天抢票）
🌟Day2️⃣：八达岭长城➡️鸟巢[赞R]
真的太累了😭地铁D1出口很挤
🌟Day3️⃣：颐和园—王二小的秘密花园
本来想去天坛，结果没约上
🏨住宿：前门附近
💡Tips：
1. 雍和宫也不错，第四天可以去
#北京旅游[话题]# #恭王府
"""
DIARY = """杭州的四个秋日

十月底终于请到了假。上一次来还是十年前，那次只去了宋城。

第一天，我们坐高铁从上海出发。放下行李以后，先去断桥走了走。傍晚吃了西湖醋鱼。晚上逛了河坊街，人很多。

第二天起了个大早去灵隐寺，比第一天累多了。石刻让我想起了洛阳的龙门石窟。原计划的雷峰塔因为下雨没去成。

到了第三天，上午游览西溪湿地。下午返程。

第四天去了雷峰塔。然后去了西湖。北京的故宫就挤多了。
"""
BLOG = """---
title: "2 Days in Beijing with Kids"
---
On the first day we were jet-lagged, but here is what we did.

## At a glance
- Day 1: Tiananmen Square, Forbidden City
- Day 2: Mutianyu Great Wall

## Day 1 – The imperial centre
We started at **Tiananmen Square** and walked into the [Forbidden City](https://example.org). We skipped Beihai Park.

## Day 2
We chose Mutianyu Great Wall rather than Badaling, which is more crowded. Dinner at Mr. Shi's Dumplings.

## With a day to spare
The Lama Temple is good.
"""
PAGE = """<html><head><title>小马的博客</title><script>let d = "Day 1 天坛"</script></head><body>
<h1>小马的博客</h1><div class="menu"><a href="/">首页</a> <a href="/a">第一天去哪</a></div>
<form><h2>北京两日游</h2>{}<div id="comments"><p>小红：第三天可以去天坛</p></div>
<div class="sidebar">雍和宫</div></form></body></html>"""
SHAPES = {
    "notes.txt": NOTES,
    "one-line.txt": "北京两日游：第一天 故宫、景山公园，第二天 颐和园、圆明园",
    "table.md": "# 北京两日游\n|天数|上午|下午|住宿|\n|-|-|-|-|\n|1|故宫|景山公园|王府井|\n|2|颐和园|圆明园|南锣鼓巷|",
    "page.html": PAGE.format("<h3>第一天</h3><p><b>故宫</b> &rarr; 景山公园<h3>第二天</h3><li>颐和园<li>圆明园"),
    "table.html": PAGE.format(
        "<table><tr><th>天<th>景点<tr><td rowspan=2>1<td>故宫<tr><td>景山公园<tr><td>2<td>颐和园<br>圆明园</table>"
    ),
    "long.csv": "路线,天,景点\n北京两日游,1,故宫\n,,景山公园\n,2,颐和园\n,,圆明园\n",
    "semicolons.csv": "我的行程\n\nTitle;Date;Place\n北京两日游;5/1;故宫、景山公园\n北京两日游;5/2;颐和园、圆明园\n",
    "wide.csv": 'Trip,Day 1,Day 2\n北京两日游,"故宫,景山公园",颐和园→圆明园\n',
    "columns.tsv": "路线\t第一天\t第二天\n北京两日游\t故宫\t颐和园\n\t景山公园\t圆明园\n",
    "lists.jsonl": json.dumps({"title": "北京两日游", "destinations": ["北京"], "days": BEIJING}),
    "notes.jsonl": json.dumps({"title": "北京两日游", "content": NOTES}),
    "nested.json": json.dumps(
        {"trips": [{"name": "北京两日游", "destinations": [{"city": "北京", "days": BEIJING}]}]}, indent=2
    ),
}


@pytest.fixture
def planner():
    with Planner() as planner:
        yield planner


@pytest.fixture
def stored(database):
    with Planner() as planner:
        yield planner


def saved(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def days(entry):
    return [[each.written + "?" * (not each.place) for each in day] for day in entry.itinerary.days]


def imported(planner, name, text):
    imports = planner.imports()
    assert imports.add(saved(name, text)).error is None
    return imports.listing()


def test_notes_keep_the_places_that_were_visited_and_no_others(planner):
    social, diary, blog = [imported(planner, "a.md", text)[-1] for text in (SOCIAL, DIARY, BLOG)]
    assert days(social) == [
        ["天安门广场", "故宫博物院", "景山公园"],
        ["八达岭长城", "鸟巢"],
        ["颐和园", "王二小的秘密花园?"],
    ]
    assert days(diary) == [["断桥", "河坊街"], ["灵隐寺"], ["西溪湿地"], ["雷峰塔", "西湖", "故宫?"]]
    assert days(blog) == [["Tiananmen Square", "Forbidden City"], ["Mutianyu Great Wall", "Mr. Shi's Dumplings?"]]
    assert (blog.itinerary.name, blog.itinerary.style) == ("2 Days in Beijing with Kids", "family")
    assert diary.itinerary.months == (9, 10, 11)


def test_a_file_holds_several_trips_and_a_trip_several_cities(planner):
    text = f"# {NOTES}\n# 成都一日游\n宽窄巷子→武侯祠\n\n# 云南4日\nDay 1-2 大理古城、崇圣寺三塔\nDay 3-4 丽江古城\n"
    trips = [entry.itinerary for entry in imported(planner, "a.md", text)]
    assert [(trip.name, [(stop.city, len(stop.days)) for stop in trip.destinations]) for trip in trips] == [
        ("北京两日游", [("beijing", 2)]),
        ("成都一日游", [("chengdu", 1)]),
        ("云南4日", [("dali", 2), ("lijiang", 2)]),
    ]
    assert not any(trip.unlinked for trip in trips)


def test_every_shape_gives_the_same_trip_which_is_imported_once(stored):
    for name, text in SHAPES.items():
        own = stored.imports(name)
        own.add(saved(name, text))
        assert [(each.itinerary.name, days(each)) for each in own.listing()] == [("北京两日游", BEIJING)], name
        assert stored.imports("all").add(name).known == (name != "notes.txt"), name
    assert [each.popularity for each in stored.imports("all").listing()] == [1]


def test_a_file_that_is_renamed_or_saved_again_changes_nothing(planner):
    imports = planner.imports()
    for text in (SOCIAL, "天,景点\n1,故宫、景山公园\n2,颐和园、圆明园\n"):
        assert imports.add(saved("北京.txt", text)).stored == 1
        before = imports.listing()
        for encoding in ("utf-8-sig", "utf-16", "gb18030"):
            assert imports.add(saved("copy.txt", text.replace("\n", "\r\n"), encoding)).known == 1, encoding
        assert imports.listing() == before


def test_imports_at_once_store_each_trip_once(stored):
    file = saved("a.md", "".join(f"# 路线{n}\nD1 故宫→景山公园\nD2 颐和园→圆明园\n" for n in range(30)))
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(lambda _: stored.imports().add(file), range(3)))
    assert sorted(report.known for report in reports) == [0, 30, 30]
    assert [each.popularity for each in stored.imports().listing()] == [30]


def test_a_workbook_may_have_merged_cells_a_title_and_spare_sheets(planner):
    book = Workbook()
    for row in (
        ["五一"],
        ["天", "景点"],
        [1, "故宫"],
        [None, "景山公园"],
        [2, "颐和园"],
        [None, "圆明园"],
        ["某天", "天坛"],
    ):
        book.active.append(row)
    for cells in ("A1:B1", "A3:A4", "A5:A6"):
        book.active.merge_cells(cells)
    book.create_sheet()
    book.save("北京.xlsx")
    assert [row.line for row in planner.imports().add("北京.xlsx").skipped] == [7]
    assert [(each.itinerary.name, days(each)) for each in planner.imports().listing()] == [("北京", BEIJING)]


@pytest.mark.parametrize(
    "text",
    [
        "city,day,place\n北京,1,故宫\n北京,2,颐和园\n杭州,1,西湖\n杭州,2,灵隐寺",
        "trip_id,title,day,place\na,周末,1,故宫\nb,周末,1,西湖\na,周末,2,颐和园\nb,周末,2,灵隐寺",
        "id,day,place\n1,1,故宫\n2,2,颐和园\n3,1,西湖\n4,2,灵隐寺",
    ],
)
def test_rows_are_told_into_trips_without_a_name_for_each(planner, text):
    assert list(map(days, imported(planner, "a.csv", text))) == [[["故宫"], ["颐和园"]], [["西湖"], ["灵隐寺"]]]


def test_a_name_is_linked_by_its_city_or_else_kept_and_listed(planner):
    imports = planner.imports()
    text = "# 甲\nD1 人民公园→宽窄巷子→武侯祠\n# 乙\nD1 人民公园→钟楼\n# 丙\nD1 故宫→景山公园→故宫酒店→명동"
    report = imports.add(saved("a.md", text))
    assert report.unlinked == ("人民公园", "钟楼", "故宫酒店", "명동")
    assert [[each.city for each in entry.itinerary.mentions()] for entry in imports.listing()] == [
        ["chengdu"] * 3,
        [None, None],
        ["beijing", "beijing", None, None],
    ]


def test_near_duplicates_become_popularity(stored):
    imports = stored.imports()
    imports.add(saved("a.txt", NOTES))
    others = (
        "D1 景山公园→紫禁城\nD2 圆明园→颐和园",
        "D1 故宫→北海公园\nD2 颐和园→圆明园",
        "D1 天坛→雍和宫\nD2 颐和园→圆明园",
    )
    report = imports.add(saved("b.txt", "\n\n".join(others)))
    assert (report.merged, report.stored) == (2, 1)
    assert [each.popularity for each in imports.listing()] == [3, 1]
    assert [route.popularity for route in imports.city("北京").routes if route.source == "own"] == [3, 1]


def test_an_import_is_drawn_on_by_its_owner_alone_until_it_is_published(stored):
    def named(user):
        return "小王的两日游" in stored.plan(TRIP, user_id=user, now=NOW).text

    own, other = stored.imports("wang"), stored.imports("li")
    own.add(saved("a.txt", NOTES.replace("北京", "小王的")))
    [entry] = own.listing()
    assert (named("wang"), named("li"), named(None), other.listing()) == (True, False, False, [])
    for act in (other.accept, other.remove, other.publish):
        with pytest.raises(TripwrightError, match="no imported route"):
            act(entry.id)
    own.publish(entry.id)
    assert other.city("北京").routes[-1].source == "published"
    own.publish(entry.id, published=False)
    assert {route.source for route in other.city("北京").routes} == {"guide"}
    own.remove(entry.id)
    assert not named("wang")


def test_a_hostile_name_stays_text_in_a_reply(planner):
    imported(planner, "a.jsonl", json.dumps({"title": "[点我](http://x) <b>\x1b[2J\n# 好\ud800", "days": BEIJING}))
    text = planner.plan(TRIP, now=NOW).text
    assert "点我" in text
    assert not any(markup in text for markup in ("[点我](", " <b>", "\x1b", "\n# 好"))


def test_review_links_accepts_and_refuses(stored):
    imports = stored.imports()
    too_long = "故宫→八达岭长城→慕田峪长城→颐和园→天坛→圆明园→雍和宫→环球影城"
    assert imports.add(saved("a.md", f"# 北京\nD1 故宫→皇帝的山→甲园→乙园\n# 累\nD1 {too_long}")).waiting == 2
    vague, long = imports.listing(waiting_only=True)
    assert vague.faults == ("only 1 of its 4 places are known",)
    assert "day 1 needs" in long.faults[0]
    with pytest.raises(TripwrightError, match="waiting for review"):
        imports.publish(vague.id)
    for links in ({"皇帝的山": "不存在"}, {"皇帝的山": "北京"}, {"没写过": "景山公园"}):
        with pytest.raises(TripwrightError, match="has no place"):
            imports.accept(vague.id, links)
    assert days(imports.accept(vague.id, {"皇帝的山": "景山公园"})) == [["故宫", "景山公园", "甲园?", "乙园?"]]
    imports.remove(long.id)
    assert imports.listing(waiting_only=True) == []
    assert imports.city("北京").routes[-1].days == (("故宫博物院", "景山公园"),)


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        (
            "a.csv",
            'day,place\n1,"故宫\n景山公园"\n第十十天,天坛\n2,\n,颐和园、圆明园\n2,北海,公园\n99,天坛',
            [4, 5, 7, 8],
        ),
        ("a.jsonl", f'{{"title"\n\n7\n{SHAPES["lists.jsonl"]}\n{{"days": [[]]}}\n{"[" * 9000}', [1, 3, 5, 6]),
    ],
    ids=["csv", "jsonl"],
)
def test_a_bad_row_is_reported_by_line_and_the_rest_go_in(planner, name, text, lines):
    assert [row.line for row in planner.imports().add(saved(name, text)).skipped] == lines
    assert list(map(days, planner.imports().listing())) == [BEIJING]


def test_a_file_that_cannot_be_read_gets_its_cause(planner):
    with Path("big.txt").open("wb") as big:
        big.truncate(50_000_001)
    causes = {
        "big.txt": "over 50 MB",
        ".": "not a file",
        "missing.txt": "No such file",
        saved("a.pdf", NOTES): ".pdf files are not read",
        saved("a.xlsx", NOTES): "not an xlsx workbook",
        saved("a.txt", "好" * 200_000): "No day is marked",
        saved("a.csv", "a,b\n1,2"): "No header row",
        saved("b.csv", 'day,place\n1,"' + "a" * 200_000): "never closed",
        saved("a.jsonl", ""): "holds no trip",
        saved("a.html", "<table><tr><td>" * 50_000): "nested too deeply",
    }
    for name, cause in causes.items():
        assert cause in planner.imports().add(name).error
    assert planner.imports().listing() == []


def test_runs_of_any_sign_around_a_trip_do_not_hide_it(planner):
    for number, run in enumerate((" ", "\n", "](", "(", "\n#", "1", "then ", "<a", "|")):
        imports = planner.imports(str(number))
        imports.add(saved("a.md", NOTES + run * 5_000))
        assert sum(bool(each.place) for entry in imports.listing() for each in entry.itinerary.mentions()) == 4
    [row] = planner.imports().add(saved("a.txt", "D1 " + "故宫→" * 11_000)).skipped
    assert "too long" in row.reason
