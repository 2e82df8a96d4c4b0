import json
from pathlib import Path

from trips import tripwright

ROWS = "路线,天,景点\n\x1b[31m红色,1,故宫、景山公园\n待定,1,颐和园、甲园、乙园\n待定,某天,天坛\n"
WANG = ("--user", "wang")


def printed(*arguments):
    run = tripwright(*arguments)
    assert run.returncode == 0, run.stderr
    assert "\x1b" not in run.stdout
    return run.stdout


def test_import_review_publish_export_and_forget(database):
    def shared():
        routes = json.loads(printed("library", "show", "北京", "--json"))["routes"]
        return [route["days"] for route in routes if route["source"] != "guide"]

    Path("a.csv").write_text(ROWS, "utf-8")
    report = printed("library", "import", "a.csv", *WANG)
    assert all(words in report for words in ("1 stored, 1 waiting", "Line 4 is skipped", "甲园, 乙园"))
    assert "颐和园 → 甲园 (?)" in printed("library", "review", *WANG)
    assert "圆明园 → 乙园 (?)" in printed("library", "review", "--accept", "2", "--link", "甲园=圆明园", *WANG)
    printed("library", "publish", "2", *WANG)
    assert shared() == [[["颐和园", "圆明园"]]]
    assert len(json.loads(printed("memory", "export", *WANG))["imports"]) == 2
    printed("memory", "forget", "--all", *WANG)
    assert shared() == []
    assert json.loads(printed("library", "import", "a.csv", "--json", *WANG))[0]["known"] == 0


def test_a_bad_file_exits_with_one_and_the_others_go_in():
    Path("a.csv").write_text(ROWS, "utf-8")
    run = tripwright("library", "import", "missing\x1b[2J.txt", "a.csv")
    assert run.returncode == 1
    assert "No such file" in run.stdout
    assert "\x1b" not in run.stdout
    printed("library", "review", "--remove", "2")
    assert "红色 (popularity 1; stored)" in printed("library", "review", "--all")
    wrong = tripwright("library", "review", "--accept", "2")
    assert wrong.returncode
    assert "no imported route 2" in wrong.stderr
