# What the fuzzer starts from. A {name} is filled with one of that rule's choices, and a {{ stays a brace.
request:
  - "{date}从{city}去{city}玩{n}天，{n}个人，预算{n}，{wish}"
  - "{date}从上海去{city}玩两天，{wish}，{wish}"
  - "{n} days in {city} from {city} {date}, {n} adults and a child aged {n}, under ${n}, {wish}"
  - "Two days in Hangzhou from Shanghai next Friday, {wish}, {wish}"
  - "{date}{city}到{city}的高铁"
  - "Weather in {city} {date}?"
  - "{city}{n}天，再去{city}{n}晚，{date}回"
  - "{meeting}"
  - "从上海出发，{meeting}；{meeting}"
  - "下周四从上海出发，照这个走：\n{notes}"
  - "Follow this {date}:\n{notes}"
follow_up: ["{wish}", "{edit}", "{edit}，{edit}", "{mishap}", "{mishap}", "{mishap}, {edit}", "{order}", "{meeting}", "{notes}"]
dated: ["去漠河，{date}", "去漠河，{date}到{date}", "A trip to Mohe, {date}", "Mohe from {date} until {date}", "下周四从上海去漠河，{date}{clock}前回"]
n: ["0", "1", "2", "2", "3", "3", "5", "12", "13", "24", "29", "30", "31", "60", "99", "2026", "5000", "9999", "99999999999", "1.5", "0.001", "-1", 两, 三, 十, 半, 零, 廿九, 三千五, 一万亿, two, twenty-one, a hundred]
city: [北京, 杭州, 苏州, 南京, 上海, 魔都, 漠河, Beijing, Hangzhou, Tokyo, Paris, New York, 火星]
date: [明天, 下周五, 下下周末, 国庆, 春节前, "{n}月{n}日", "{n}年{n}月{n}号", "{n}-{n}-{n}", "{n}/{n}", "{n}天后", "{n}周后", "{n}个月后", "{n}年后",
  "农历{n}月初{n}", "{n}年腊月{n}", "{n}月第{n}个周六", "{n}月底", "{n}年中秋", "下个月{n}号", "{n}号到{n}号", "{date}之后{n}天", "{date}前{n}天", "9999-12-31", "0001-01-01", 2月29日,
  tomorrow, next Friday, "in {n} days", "in {n} months", "in {n} years", "Feb {n}", "{n} October {n}", "the {n}th", "Easter {n}", "Christmas {n}", "{n} weeks after {date}",
  "the day before {date}", "the last Monday of May {n}", "Oct {n}-{n}", "the week of {date}"]
clock: ["{n}点", "下午{n}点半", "{n}:{n}", "24:00", "0:00", "23:59", "{n}pm", noon, 凌晨两点, "14:00"]
sight: [故宫, 景山公园, 颐和园, 西湖, 灵隐寺, 雷峰塔, West Lake, Forbidden City, 王二小的花园]
wish: ["一定要去{sight}", "不去{sight}", "{clock}以后出发", "酒店每晚{n}以内", "{n}间房", "带{n}岁的孩子", "人均{n}元", "住{n}星", "每天最多{n}个景点", "在{sight}待{n}小时",
  "门票不超过{n}", "离{sight}{n}公里内", 坐高铁, 不吃辣, "skip {sight}", "back by {clock}", "hotel under {n} euros a night", "start each day at {clock}", "{n} rooms", no flights]
edit: ["改成{n}天", "改到{date}", "第{n}天不去{sight}", "把第{n}天和第{n}天对调", "推迟{n}天", "提前{n}天", "预算加{n}", "再加{n}个人", "少{n}天", "便宜{n}%", "换第{n}个酒店", "第{n}天去哪？", 撤销,
  "Make it {n} days", "Move {sight} to day {n}", "Leave {n} hours earlier", "Push it back {n} weeks", "Add {city}", "Why {sight}?", undo]
meeting: ["{date}{clock}在{city}开会", "明天14点到{clock}在北京国贸见客户", "后天10点在南京开{n}小时的会", "会议改到{date}{clock}", "会议推迟{n}小时", "会前留{n}分钟", "取消第{n}个会",
  "Meeting in {city} {date} at {clock} for {n} hours", "I have a meeting in Beijing tomorrow from {clock} to {clock}", "The meeting ran {n} minutes over"]
mishap: ["火车晚点{n}小时", "航班延误到{clock}", 没赶上火车, "G{n}停运了", "第{n}天下雨", "{date}{sight}关门", 酒店没房了, "我睡过头了，{clock}才能出门", "我现在在{sight}", "{date}{clock}前必须回去",
  "My train is {n} minutes late", "I missed my flight", "It will rain {date}", "{sight} is closed on day {n}", "We are running {n} hours behind", "I am ill for {n} days"]
order: [帮我订, 订去程, 确认, 取消订单, 改订, "订第{n}个", "我已经订了G{n}，{clock}开", "酒店订好了，{n}元", "Book option {n}", "Cancel order {n}", "I booked the train at {clock} for {n} yuan", My orders]
notes:
  - "{city}两日游\nD1 {sight}→{sight}\nD2 {sight}、{sight}\n"
  - "# {n} days in {city}\n## Day 1\n- {clock} {sight}\n## Day {n}-{n}\nWe saw **{sight}**.\n"
  - "第一天：{sight}（{n}小时），第二天：{sight}，第{n}天：{sight}"
  - "|天数|上午|下午|\n|-|-|-|\n|1|{sight}|{sight}|\n|{n}|{sight}|{sight}|\n"
table:
  - "路线,天,景点\n{city}游,1,{sight}\n,,{sight}\n,{n},\"{sight}\"\n"
  - "title,city,season,Day 1,Day 2,Day {n}\nA trip,{city},{n}月,{sight}、{sight},{sight},{sight}\n"
  - "Title,Date,Place\nA,{date},{sight}\nA,{date},{sight}\n"
page:
  - "<html><title>{city}</title><body><h2>第一天</h2><p><b>{sight}</b> &rarr; {sight}<h3>Day {n}</h3><li>{sight}</body></html>"
  - "<table><tr><th>天<th>景点<tr><td rowspan={n}>1<td>{sight}<tr><td>{sight}<tr><td>{n}<td>{sight}<br>{sight}</table>"
archived_page:
  - "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=\"b\"\n\n--b\nContent-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: 8bit\n\n{page}\n--b--\n"
records:
  - "{record}\n{record}\n"
  - '{{"trips": [{record}, {json}]}}'
record:
  - '{{"title": {json}, "city": "{city}", "days": [["{sight}", {json}], ["{sight}"]]}}'
  - '{{"destinations": [{{"city": {json}, "days": [{{"places": [{{"name": "{sight}"}}, {json}]}}]}}]}}'
  - '{{"trip": {json}, "day": {json}, "place": "{sight}"}}'
json: ['"{sight}"', '"{city}"', "null", "true", "1", "1e999", "NaN", '"\ud83d"', '"\u0000"', "[{json}]", '{{"days": {json}}}']
calendar: ["BEGIN:VCALENDAR\nVERSION:2.0\n{zone}{event}END:VCALENDAR\n", "BEGIN:VCALENDAR\n{event}{event}END:VCALENDAR\n"]
zone: ["", "", "BEGIN:VTIMEZONE\nTZID:Office\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0800\nTZOFFSETTO:+0800\n{property}END:STANDARD\nEND:VTIMEZONE\n"]
event: ["BEGIN:VEVENT\nUID:{n}\nSUMMARY:评审\nLOCATION:{city}\nDTSTART{start}\n{property}{seldom}END:VEVENT\n"]
start: [":20261021T020000Z", ":20261022T140000", ";TZID=Asia/Shanghai:20261021T140000", "{moment}"]
seldom: ["", "", "{property}"]
moment: [":20261021T020000Z", ":20261022T140000", ";TZID=Asia/Shanghai:20261021T140000", ";TZID=Asia/Shanghai:20261021T160000", ";TZID=Office:20261021T140000", ";VALUE=DATE:20261021",
  ":99991231T235959Z", ":00010101T000000", ":140000", ";VALUE=PERIOD:20261021T020000Z/PT1H", ";TZID=Asia:20261021T140000"]
property: ["", "", "", "", "", "DTEND{moment}\n", "DURATION:PT{n}H\n", "DURATION:P{n}D\n", "RRULE:FREQ={frequency};COUNT={n}{by}\n", "RRULE:FREQ={frequency};UNTIL=20261101T000000Z{by}\n", "RRULE:COUNT=2\n",
  "EXDATE{moment}\n", "RDATE{moment}\n", "RECURRENCE-ID{moment}\n", "STATUS:CANCELLED\n", "SEQUENCE:{n}\n", "UID:again\n"]
frequency: [SECONDLY, HOURLY, DAILY, DAILY, WEEKLY, WEEKLY, MONTHLY, YEARLY]
by: ["", "", ";INTERVAL={n}", ";BYDAY={n}MO", ";BYMONTH=2;BYMONTHDAY={n}", ";BYSETPOS={n}", ";BYHOUR={n}"]
policy:
  - "total: 5000\nhotel_caps:\n  北京: {yaml}\n  default: 400\ndefault_grade: 员工\ngrades:\n  员工:\n    train: second\n  director:\n    aliases: [总监]\n    hour_value: {yaml}\n"
  - "currency: {currency}\ntotal: {yaml}\nflight: economy\nbuffer_minutes: 30\n"
  - "grades: &a\n  {yaml}: {yaml}\n"
currency: [CNY, USD, JPY, XXX]
yaml: ["600", "600", "600", "600", "600", "600", "99.5", "{odd_yaml}", "{odd_yaml}"]
odd_yaml: ["{n}", "1e-30", "NaN", "[{yaml}]", "{{{yaml}: {yaml}}}", "*a", "&b {yaml}", "!!binary x", "~", '"\U99999999"']
