# Road, ferry and local rail links that distance alone gets wrong. All model-compiled. Each runs both ways.
# `fare` is one adult's, in yuan. `first` and `last` are departures; for a drive, the last that ends by nightfall.
# A train that is listed replaces the one that distance would give. `no_train`: the sea lies between two stations.
as_of: 2027-01-04

# A town whose visitors fly in by way of another. A link below joins the two.
gateways: {siguniang: chengdu, danba: chengdu, kangding: chengdu, chaka: xining, dachaidan: dunhuang, yangshuo: guilin}

links:
  # Western Sichuan
  - between: [chengdu, siguniang]
    mode: coach
    minutes: 240
    fare: 100
    first: "07:00"
    last: "14:00"
    on_the_way: {sight: 双桥沟, leaves: "07:00", minutes: 240, fare: 120, only_for_one_night: true}
    note: {zh: 经映秀、卧龙，穿巴朗山隧道；冬季可能结冰管制, en: "by Yingxiu, Wolong and the Balang Shan tunnel; ice may close the road in winter"}
  - between: [siguniang, danba]
    mode: coach
    minutes: 150
    fare: 70
    first: "07:30"
    last: "16:30"
    note: {zh: 经小金；班车少，多为拼车, en: "by Xiaojin; buses are few, so most people share a car"}
  - between: [danba, kangding]
    mode: coach
    minutes: 180
    fare: 70
    first: "07:00"
    last: "16:00"
    note: {zh: 沿大渡河走；包车绕八美、塔公、新都桥要一整天, en: "along the Dadu River; a hired car by Bamei, Tagong and Xinduqiao takes all day"}
  - between: [chengdu, kangding]
    mode: coach
    minutes: 270
    fare: 135
    first: "07:00"
    last: "17:00"
    note: {zh: 走雅康高速，经泸定, en: "on the Ya'an–Kangding expressway, by Luding"}
  - between: [chengdu, danba]
    mode: coach
    minutes: 390
    fare: 160
    first: "06:30"
    last: "12:00"
    note: {zh: 班车多在早上发车, en: most buses leave in the early morning}
  - between: [siguniang, kangding]
    mode: coach
    minutes: 330
    fare: 140
    first: "07:30"
    last: "13:00"
    note: {zh: 经丹巴，需换车或包车, en: "by Danba, with a change of bus or in a hired car"}
  - between: [kangding, daocheng]
    mode: coach
    minutes: 540
    fare: 160
    first: "06:00"
    last: "09:00"
    note: {zh: 经新都桥、理塘，翻几座4000米以上的垭口, en: "by Xinduqiao and Litang, over several passes above 4,000 m"}
  - between: [daocheng, shangri-la]
    mode: coach
    minutes: 540
    fare: 150
    first: "06:00"
    last: "09:00"
    months: [4, 5, 6, 7, 8, 9, 10, 11]
    note: {zh: 经乡城；雨季有塌方，冬季班车常停, en: "by Xiangcheng; the rains bring landslides, and buses often stop for the winter"}

  # Qinghai and Gansu
  - between: [xining, chaka]
    mode: coach
    minutes: 270
    fare: 80
    first: "07:30"
    last: "15:00"
    on_the_way: {sight: 青海湖, leaves: "07:00", minutes: 150, fare: 60}
    note: {zh: 沿青海湖南岸走；要中途游湖就一早拼车或包车，行李随车, en: "along the south shore of Qinghai Lake; to stop there, share or hire a car early, and leave your bags in it"}
  - between: [chaka, dachaidan]
    mode: coach
    minutes: 300
    fare: 150
    first: "07:30"
    last: "14:00"
    note: {zh: 经德令哈，约400公里；班车要在德令哈换，多数人拼车或包车, en: "some 400 km by Delingha, where bus passengers change; most people share or hire a car"}
  - between: [dachaidan, dunhuang]
    mode: coach
    minutes: 300
    fare: 130
    first: "07:30"
    last: "14:00"
    note: {zh: 翻当金山，约350公里，沿途补给少；多数人拼车或包车, en: "some 350 km over the Dangjin Pass, with few services; most people share or hire a car"}
  - between: [chaka, dunhuang]
    mode: coach
    minutes: 600
    fare: 280
    first: "07:00"
    last: "09:00"
    note: {zh: 经德令哈、大柴旦，约750公里，只能拼车或包车, en: "some 750 km by Delingha and Da Qaidam, only in a shared or hired car"}
  - between: [xining, dachaidan]
    mode: coach
    minutes: 540
    fare: 200
    first: "07:00"
    last: "10:00"
    note: {zh: 经茶卡、德令哈，约700公里, en: some 700 km by Chaka and Delingha}
  - between: [chaka, zhangye]
    mode: coach
    minutes: 480
    fare: 220
    first: "07:00"
    last: "11:00"
    note: {zh: 经刚察、祁连和扁都口，只能拼车或包车；冬季可能封路, en: "by Gangca, Qilian and Biandukou, only in a shared or hired car; snow may close the road"}

  # Yunnan and Guangxi
  - between: [dali, tengchong]
    mode: coach
    minutes: 270
    fare: 130
    first: "08:00"
    last: "15:00"
    note: {zh: 经保山, en: by Baoshan}
  - between: [guilin, yangshuo]
    mode: coach
    minutes: 90
    fare: 30
    first: "07:00"
    last: "20:00"
    walk_on: true
    note: {zh: 阳朔站离县城很远，大巴更方便；也可坐约4小时的漓江游船顺流而下, en: "Yangshuo's station is far from the town, so the bus is easier; the Li River cruise takes about 4 hours, downstream only"}

  # The Pearl River estuary
  - between: [hong-kong, macau]
    mode: ferry
    minutes: 60
    fare: 175
    first: "07:30"
    last: "22:30"
    note: {zh: 上环港澳码头—外港或氹仔码头，要过关；台风天停航, en: "between Sheung Wan and the Outer Harbour or Taipa, with border checks; no sailings in a typhoon"}
  - between: [hong-kong, macau]
    mode: coach
    minutes: 150
    fare: 110
    first: "06:00"
    last: "22:00"
    walk_on: true
    note: &bridge {zh: 港珠澳大桥穿梭巴士，过桥约40分钟；已含两头到口岸的公交和过关, en: "the Hong Kong–Zhuhai–Macau Bridge shuttle, 40 minutes across; the buses to both border posts and the checks are included"}
  - {between: [hong-kong, zhuhai], mode: coach, minutes: 150, fare: 105, first: "06:00", last: "22:00", walk_on: true, note: *bridge}
  - between: [shenzhen, zhuhai]
    mode: ferry
    minutes: 70
    fare: 140
    first: "08:00"
    last: "20:30"
    note: {zh: 蛇口邮轮中心—九洲港；台风天停航, en: between Shekou and Jiuzhou Port; no sailings in a typhoon}
  - {between: [shenzhen, zhuhai], mode: train, minutes: 130, fare: 145, first: "07:30", last: "20:00", note: &round {zh: 绕道广州南，多数要换乘, en: "round by Guangzhou South, mostly with a change"}}
  - {between: [hong-kong, zhuhai], mode: train, minutes: 160, fare: 285, first: "07:30", last: "19:30", note: *round}
  - between: [shenzhen, macau]
    mode: ferry
    minutes: 70
    fare: 230
    first: "08:30"
    last: "20:00"
    note: {zh: 蛇口邮轮中心—外港或氹仔码头，要过关；台风天停航, en: "between Shekou and the Outer Harbour or Taipa, with border checks; no sailings in a typhoon"}
  - between: [zhuhai, macau]
    mode: coach
    minutes: 70
    fare: 10
    first: "06:30"
    last: "22:00"
    walk_on: true
    note: {zh: 坐公交到拱北口岸，步行过关, en: "a city bus to the Gongbei border gate, which is crossed on foot"}
  - between: [guangzhou, macau]
    mode: coach
    minutes: 180
    fare: 90
    first: "07:30"
    last: "20:00"
    note: {zh: 已含过关；也可坐城际列车到珠海站，从拱北步行过关, en: "with the border checks; or take the train to Zhuhai, and cross at Gongbei on foot"}

  # Straits and gulfs
  - between: [dalian, yantai]
    mode: ferry
    minutes: 420
    fare: 220
    first: "08:30"
    last: "22:30"
    no_train: true
    note: &bohai {zh: 渤海海峡客滚船，每天只有几班；大风天停航, en: "across the Bohai Strait, a few sailings a day; none in a gale"}
  - {between: [dalian, weihai], mode: ferry, minutes: 450, fare: 220, first: "09:00", last: "21:30", no_train: true, note: *bohai}
  - between: [zhanjiang, haikou]
    mode: ferry
    minutes: 300
    fare: 140
    first: "07:00"
    last: "18:00"
    no_train: true
    note: {zh: 琼州海峡轮渡约1.5小时，已含湛江与徐闻港之间的大巴和候船；大雾、台风天停航, en: "90 minutes across the Qiongzhou Strait; the coach between Zhanjiang and Xuwen Port and the wait are included; no sailings in fog or a typhoon"}
  - {between: [ningbo, zhoushan], mode: coach, minutes: 110, fare: 55, first: "06:30", last: "19:30", note: {zh: 走舟山跨海大桥, en: over the Zhoushan sea bridges}}
  - {between: [shanghai, zhoushan], mode: coach, minutes: 270, fare: 140, first: "07:00", last: "18:00", note: {zh: 走杭州湾和舟山跨海大桥, en: over the Hangzhou Bay and Zhoushan sea bridges}}

  # Kansai
  - {between: [osaka, kyoto], mode: train, minutes: 30, fare: 30, first: "06:00", last: "22:00", walk_on: true, note: {zh: JR新快速，刷交通卡即可, en: JR Special Rapid; tap in with a transit card}}
  - {between: [osaka, kobe], mode: train, minutes: 25, fare: 20, first: "06:00", last: "22:00", walk_on: true, note: {zh: JR、阪急或阪神线到三宫，刷交通卡即可, en: "JR, Hankyu or Hanshin, to or from Sannomiya; tap in with a transit card"}}
  - {between: [osaka, nara], mode: train, minutes: 45, fare: 35, first: "06:00", last: "22:00", walk_on: true, note: {zh: 近铁奈良线或JR大和路快速，刷交通卡即可, en: Kintetsu or the JR Yamatoji Rapid; tap in with a transit card}}
  - {between: [kyoto, nara], mode: train, minutes: 45, fare: 35, first: "06:00", last: "22:00", walk_on: true, note: {zh: 近铁急行或JR奈良线快速，刷交通卡即可, en: a Kintetsu express or the JR Nara Line rapid; tap in with a transit card}}
  - {between: [kyoto, kobe], mode: train, minutes: 55, fare: 55, first: "06:00", last: "22:00", walk_on: true, note: {zh: JR新快速，刷交通卡即可, en: JR Special Rapid; tap in with a transit card}}
  - {between: [nara, kobe], mode: train, minutes: 80, fare: 55, first: "06:00", last: "22:00", walk_on: true, note: {zh: 近铁—阪神直通快速急行，刷交通卡即可, en: the Kintetsu–Hanshin through express; tap in with a transit card}}

  # The Channel Tunnel. Each length has 45 minutes for the checks, beyond the usual wait for a train.
  - between: [london, paris]
    mode: train
    minutes: 185
    fare: 750
    first: "06:30"
    last: "19:00"
    note: &eurostar {zh: 欧洲之星，伦敦一端是圣潘克拉斯站；已含上车前查验护照的45分钟；票价浮动大，早订便宜, en: "Eurostar, to or from St Pancras; includes 45 minutes for passport control before boarding; fares rise steeply as the day nears"}
  - {between: [london, brussels], mode: train, minutes: 165, fare: 700, first: "07:00", last: "19:00", note: *eurostar}
  - {between: [london, rotterdam], mode: train, minutes: 255, fare: 850, first: "07:00", last: "17:30", note: *eurostar}
  - {between: [london, amsterdam], mode: train, minutes: 295, fare: 900, first: "07:00", last: "17:30", note: *eurostar}
