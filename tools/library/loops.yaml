# The classic tours of several towns. All model-compiled.
# `regions` mean the loop only if none of their towns is named. `aliases` always mean it.
# A stop's `days` are the fewest and the usual, with the journey that reaches it.
# `as_last` is its fewest when the way home starts there, if more than two. `only_with` marks a stop on the way to another.
# `drop_first` is the order in which stops leave a short trip. An optional one stays only if every stop has its usual days.

- id: yunnan
  name: {zh: 云南经典线, en: the classic Yunnan route}
  regions: [云南, 云南省, yunnan]
  aliases: [云南环线, 云南大环线, 云南经典线, 云南经典线路, 昆大丽, 昆大丽香, 滇西北, 滇西北环线, yunnan loop, yunnan circuit, yunnan route, northwest yunnan]
  stops:
    - {city: xishuangbanna, days: [2, 3], optional: true}
    - {city: kunming, days: [1, 2]}
    - {city: dali, days: [2, 3]}
    - {city: lijiang, days: [2, 3], as_last: 3}
    - {city: shangri-la, days: [2, 2]}
  drop_first: [xishuangbanna, shangri-la, kunming, dali]
  season: {months: [3, 4, 5, 9, 10, 11], text: {zh: 春秋两季最好；6至8月是雨季，冬天香格里拉很冷, en: "spring and autumn are best; June to August is wet, and winter is bitter in Shangri-La"}}

- id: jiangnan
  name: {zh: 江南水乡线, en: the Jiangnan route}
  regions: [江南, 江浙沪, jiangnan]
  aliases: [江南水乡, 江南水乡线, 江南环线, 江南古镇, 沪苏杭, 苏沪杭, jiangnan loop, jiangnan route, jiangnan water towns, water towns of jiangnan, yangtze delta]
  stops:
    - {city: shanghai, days: [1, 2]}
    - {city: suzhou, days: [1, 2]}
    - {city: wuxi, days: [1, 1], optional: true}
    - {city: jiaxing, days: [1, 1]}
    - {city: hangzhou, days: [2, 2]}
    - {city: shaoxing, days: [1, 1], optional: true}
    - {city: nanjing, days: [2, 2], optional: true}
  drop_first: [nanjing, wuxi, shaoxing, shanghai, jiaxing, suzhou]
  season: {months: [3, 4, 5, 9, 10, 11], text: {zh: 春秋两季最好；6月中到7月初是梅雨，盛夏闷热，冬天湿冷, en: "spring and autumn are best; the plum rains last from mid-June into July, high summer is sultry, and winter is raw"}}

- id: western-sichuan
  name: {zh: 川西环线, en: the western Sichuan loop}
  regions: [川西, western sichuan, west sichuan]
  aliases: [川西环线, 川西小环线, 川西大环线, western sichuan loop, west sichuan loop, western sichuan circuit, chuanxi, chuanxi loop]
  stops:
    - {city: chengdu, days: [1, 1]}
    - {city: siguniang, days: [1, 2]}
    - {city: danba, days: [1, 1]}
    - {city: kangding, days: [1, 3]}
    - {city: daocheng, days: [3, 4], optional: true}
  drop_first: [daocheng, danba, kangding, siguniang]
  season: {months: [4, 5, 6, 9, 10, 11], text: {zh: 春末和秋天最好；7、8月雨季多塌方，冬季垭口可能结冰封路, en: "late spring and autumn are best; July and August bring landslides, and ice may close the passes in winter"}}
  cautions:
    - {zh: 全程山路，多处海拔3000米以上，头两天别赶，也别走夜路, en: "it is all mountain road, much of it above 3,000 m, so take the first days gently, and do not drive after dark"}

- id: qinghai-gansu
  name: {zh: 青甘大环线, en: the Qinghai–Gansu loop}
  aliases: [青甘, 甘青, 青甘环线, 甘青环线, 甘青大环线, 西北大环线, 西北环线, 青海甘肃, 青海甘肃大环线, qinghai-gansu, qinghai gansu, qinghai and gansu, qinghai-gansu loop, qinghai gansu loop, gansu-qinghai loop, qinggan loop]
  stops:
    - {city: xining, days: [1, 2]}
    - {city: chaka, days: [1, 1]}
    - {city: dachaidan, days: [1, 1], only_with: dunhuang}
    - {city: dunhuang, days: [2, 2], as_last: 3}
    - {city: jiayuguan, days: [1, 1]}
    - {city: zhangye, days: [1, 1]}
  drop_first: [jiayuguan, zhangye, dunhuang, dachaidan, chaka]
  season: {months: [5, 6, 7, 8, 9, 10], text: {zh: 5至10月最好；其余月份严寒，不少景区和旅馆歇业，拼车也少, en: "May to October is best; the other months are bitter, many sights and hotels shut, and shared cars are few"}}
  cautions:
    - {zh: 路程长，青海段海拔约3000米，多数人全程拼车或包车；从甘肃回程，也可坐动车到西宁或兰州再飞, en: "the drives are long, and about 3,000 m up in Qinghai, so most people share or hire a car throughout; from Gansu you can also take a train to Xining or Lanzhou, and fly home from there"}

- id: kansai
  name: {zh: 关西经典线, en: the Kansai route}
  regions: [关西, 日本关西, 关西地区, kansai, kansai region]
  aliases: [关西环线, 关西经典线, 京阪神, 京阪奈, 京阪神奈, kansai loop, kansai route]
  stops:
    - {city: osaka, days: [1, 2]}
    - {city: kobe, days: [1, 1], day_trip: true, optional: true}
    - {city: nara, days: [1, 1], day_trip: true}
    - {city: kyoto, days: [2, 3]}
  drop_first: [kobe, nara, kyoto]
  season: {months: [3, 4, 5, 10, 11, 12], text: {zh: 春秋两季最好；6月梅雨，盛夏闷热，8、9月可能有台风, en: "spring and autumn are best; June is wet, high summer is sultry, and August and September may bring typhoons"}}
