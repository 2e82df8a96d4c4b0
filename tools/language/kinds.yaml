# The words for each kind of sight, food and stay. They are written as in vocabulary.yaml.

sights:
  architecture: 建筑, 古建筑, 古建, architecture
  art: >-
    艺术, 美术, 美术馆, 艺术馆, 艺术展, 艺术展览, 艺术区, 艺术中心, 艺术博物馆, 画廊, 画展, 看展, 看展览, 展览, 文艺, art, arts, gallery, galleries, art gallery,
    art galleries, art museum, art museums
  beach: 海边, 海滩, 沙滩, 海景, 看海, 看到海, 看见海, 看到大海, 大海, beach, beaches, seaside, the sea
  campus: 校园, 大学, 大学校园, 大学生活, 高校, 高等学府, 学府, 名校, campus, campuses, university, universities, university campus, university campuses
  cruise: 游船, 坐船, cruise, boat trip, boat ride
  culture: >-
    人文, 人文景观, 人文景点, 人文风光, 人文风情, 人文气息, 风土人情, 风俗, 民俗, 民风, 文化景观, 非遗, cultural landscape,
    cultural landscapes, cultural sights, cultural attractions, local customs, local culture
  cultural_district: >-
    文化旅游区, 文化旅游, 文旅区, 文旅, 文化景区, 文化园区, 文化区, 文化特色, 特色文化, 文化氛围, 文化气息, 文化景点, 文创园, cultural district,
    cultural districts, cultural tourism, cultural tourism area, cultural tourism areas
  family: 亲子, 遛娃, kid-friendly, child-friendly, family-friendly
  garden: 园林, 古典园林, 园林景观, 园子, garden, gardens
  history: >-
    历史, 古迹, 名胜古迹, 历史古迹, 历史遗迹, 历史遗址, 历史名胜, 历史建筑, 文物古迹, 文化古迹, 文化遗产, 遗迹, 遗址, 名胜, 历史悠久, 历史文化, 文化历史, history, historic,
    historical, historic sites, historical sites, culture, cultural, heritage
  hot_spring: 温泉, 泡温泉, 泡汤, hot spring, hot springs
  lake: 湖景, 看湖, 看到湖, 看见湖, 湖边, 湖泊, lake, lakes
  landmark: 地标, 地标建筑, landmark, landmarks
  library: 图书馆, library, libraries
  market: 市集, 集市, 菜市场, market, markets
  memorial: 纪念馆, memorial, memorials, memorial hall, memorial halls
  mountain: 爬山, 爬爬山, 登山, 徒步, 看雪山, 雪山, hike, hikes, hiking, climb, climbing, mountain, mountains, hills
  museum: 博物馆, 博物院, 展览馆, 文物, 文博, 历史博物馆, museum, museums
  nature: >-
    自然, 大自然, 自然风光, 自然风景, 自然景观, 自然景色, 自然美景, 风景, 风景名胜, 看山, 看山水, 山水, 山山水水, 山清水秀, 湖光山色, 风光, 美景, nature, scenery, natural scenery,
    natural landscapes, natural beauty
  night_view: 夜景, 夜游, night view, night views, skyline
  old_street: 老街, 胡同, 古街, 弄堂, 老城, 老城区, old streets, hutong, hutongs, alleys
  old_town: 古镇, 水乡, water town, water towns, ancient town, ancient towns, old towns, old villages, 古村, 古村落
  park: 公园, 城市公园, 绿地, park, parks
  revolution: >-
    红色, 红色景点, 红色旅游, 红色文化, 红色历史, 红色教育, 红色基地, 革命, 革命历史, 革命文化, 革命遗址, 革命遗迹, 革命旧址, 革命圣地, 革命先烈, 革命纪念地, 党史, 党的历史,
    爱国主义, 爱国主义教育, 爱国主义教育基地, 爱国教育, red tourism, red sites, red attractions, red tourist attractions, revolutionary, revolutionary sites
  river: 江景, 看江, 看到江, 看见江, 江边
  science: 科技馆, 科普, science
  shopping: >-
    购物, 逛街, 逛逛街, 买买买, 买东西, 商场, 商圈, 商业街, 商业区, 商业街区, 商业中心, 购物中心, 购物街, 步行街, 街区, 繁华的地方, 繁华地段, 美食广场, shopping, shop, malls,
    commercial district, commercial districts, commercial street, commercial streets
  show: 演出, 表演, a show, shows, performance
  sports: 体育, 体育娱乐, 体育运动, 运动, 体育馆, 体育场, sport, sports
  temple: 寺庙, 寺院, 古寺, 古刹, 烧香, 拜佛, temple, temples
  theme_park: >-
    游乐园, 游乐场, 乐园, 水上乐园, 游乐, 游乐设施, 娱乐, 过山车, 主题乐园, 主题公园, theme park, theme parks, amusement park, amusement parks
  touristy: 网红, 网红店, 网红景点, 网红打卡, 商业化, touristy, tourist traps, tourist trap
  viewpoint: 观景台, 登高, viewpoint, viewpoints
  zoo: 动物园, 动物, 海洋馆, 水族馆, zoo, zoos, animals, aquarium

foods:
  bar: 酒吧, 酒馆, 小酒馆, 清吧, 喝酒, 喝点酒, 喝一杯, 小酌, 鸡尾酒, 精酿, bar, bars, pub, pubs, cocktails
  barbecue: 烧烤, 烤串, 烤肉, 撸串, barbecue, bbq
  beijing: 北京菜, 北京的菜, 北京的特色菜, 北京特色菜, 北京风味, 老北京菜, 京菜, 京味, 京帮菜, beijing food, beijing cuisine
  buffet: 自助餐, 自助餐厅, 吃自助, 吃自助餐, buffet, buffets
  cafe: 咖啡, 咖啡店, 咖啡馆, 咖啡厅, cafe, cafes, café, cafés, coffee, coffee shop, coffee shops
  cantonese: 广州菜, 潮汕菜, 潮州菜, 顺德菜, 茶餐厅, cantonese
  dessert: 甜点, 甜品, 甜食, 甜的, 面包, 蛋糕, 糕点, 烘焙, 西点, 下午茶, dessert, desserts, bakery, bakeries, bread, pastries, cakes
  dim_sum: 早茶, 点心, dim sum
  farmhouse: 农家饭, 农家乐
  fast_food: 快餐, 简餐, 快餐简餐, 便餐, fast food, quick meals, light meals, simple meals
  halal: 清真, 回民, 回族, 穆斯林, halal, muslim
  home_style: 家常菜, 中餐, 其他中餐, 中国菜, chinese food, chinese cuisine, home cooking
  hotpot: 火锅, 老火锅, 麻辣火锅, 重庆火锅, 重庆老火锅, 四川火锅, 成都火锅, 川味火锅, 牛肉火锅, hotpot, hot pot
  hubei: 武汉菜
  japanese: 日料, 寿司, 刺身, 居酒屋, sushi
  jiangnan: 杭州菜, 苏州菜, 南京菜
  local: >-
    美食, 当地菜, 本地菜, 地方菜, 特色菜, 好吃的, 当地特色, 当地风味, 本地风味, 地方风味, 饮食习惯, 饮食文化, 美食文化, 吃货, 吃吃喝喝, local food, local cuisine,
    local dishes, local specialties, local delicacies, foodie, foodies, good food
  korean: 韩料
  noodles: 面食, 面条, 米线, noodles
  roast_duck: 烤鸭, 北京烤鸭, roast duck, peking duck, beijing duck
  seafood: 海鲜, 海产, 海味, seafood
  shanghai: 上海菜, 上海本帮菜, 上海本地菜
  sichuan: 成都菜, 重庆菜, 江湖菜
  snacks: 小吃, 小吃街, 美食街, 路边摊, 夜市, street food, snacks, night market, night markets
  spicy: 辣, 辣的, 麻辣, 无辣不欢, spicy, spicy food
  teahouse: 茶馆, 茶室, 茶楼, 茶社, 喝茶, 喝喝茶, 品茶, 盖碗茶, 茶文化, teahouse, teahouses, tea house, tea houses
  vegetarian: 素食, 吃素, 吃素食, 吃素菜, 吃素斋, 素菜, 素斋, 斋饭, vegetarian, vegetarians, vegan, veggie
  western: 西餐, 牛排, 披萨, 意面, steak, pizza

# Each of these, with one of the endings below, is a food: 韩国料理, 湘菜, Thai food.
cuisines:
  anhui: 徽, 安徽, 徽州, 皖, anhui
  asian: 亚洲, asian
  cantonese: 粤, 粤式, 广东, 广府, 潮汕, 岭南, 广式, 港式, cantonese
  creative: 创意, 创新, creative
  farmhouse: 农家, 农家乐, 乡村, 乡下, 农村, 土, farmhouse
  fujian: 闽, 闽南, 福建, fujian
  fusion: 融合, fusion
  hainan: 海南, hainan, hainanese
  hakka: 客家, hakka
  halal: 清真, halal
  hubei: 湖北, 鄂, 楚, hubei
  hunan: 湘, 湖南, hunan
  japanese: 日本, 日式, japanese
  jiangnan: 江浙, 杭帮, 苏帮, 淮扬, 金陵, 江苏, 浙江, 江南, 浙, 苏, 苏式, jiangnan, jiangsu, zhejiang, jiangzhe, jiangsu-zhejiang, jiangsu and zhejiang
  korean: 韩, 韩国, 韩式, korean
  latin_american: 拉美, 拉丁美洲, 南美, 墨西哥, 巴西, latin american, mexican, brazilian
  middle_eastern: 中东, 阿拉伯, 土耳其, middle eastern, turkish
  northeastern: 东北, northeastern, northeast, dongbei, northeastern chinese
  northwestern: 西北, northwestern, northwest
  shaanxi: 陕, 陕西, shaanxi
  shandong: 鲁, 山东, shandong
  shanghai: 本帮, 沪, shanghainese, benbang
  sichuan: 川, 川味, 四川, 巴蜀, 川渝, sichuan
  southeast_asian: 东南亚, 泰, 泰国, 泰式, 越南, 南洋, 新加坡, 马来西亚, southeast asian, south-east asian, thai, vietnamese
  taiwanese: 台湾, 台式, taiwanese
  tibetan: 藏, 藏式, 藏族, 西藏, tibetan
  western: 西式, 西方, 欧洲, 欧式, 美式, 法, 法国, 法式, 意大利, 意式, western, french, italian
  xinjiang: 新疆, xinjiang
  yunnan: 云南, 滇, yunnan
cuisine_endings: >-
  菜, 菜系, 菜肴, 菜品, 餐, 料理, 风味, 口味, 美食, 特色菜, 特色美食, 本地菜, 地方菜, food, cuisine, dishes, restaurant, restaurants

# Looked for in the dishes of the guide's eateries.
dishes: >-
  小笼, 小笼包, 生煎, 汤包, 锅贴, 馄饨, 饺子, 包子, 炸酱面, 涮肉, 涮羊肉, 豆汁, 卤煮, 爆肚, 泡馍, 羊肉泡馍, 肉夹馍, 凉皮, 沙茶面, 海蛎煎, 姜母鸭,
  烧肉粽, 过桥米线, 汽锅鸡, 菌子, 鲜花饼, 担担面, 串串, 麻婆豆腐, 抄手, 小面, 肠粉, 烧鹅, 云吞面, 煲仔饭, 椰子鸡, 西湖醋鱼, 东坡肉, 片儿川, 盐水鸭,
  鸭血粉丝, 松鼠鳜鱼, 大闸蟹, 小龙虾, 热干面, 豆皮, 武昌鱼, 藕汤, 酸菜鱼, 烤鱼, 酸辣粉, 毛血旺, 龙井虾仁, 叫花鸡, 松鼠桂鱼, 乳鸽, 双皮奶,
  dumplings, soup dumplings, xiaolongbao, wontons, mapo tofu

stay_features:
  accessible: 无障碍, accessible
  air_conditioning: 空调, 冷气, air conditioning, air-conditioning, air-conditioned, aircon
  air_purifier: 空气净化器, 空气净化, 净化器, air purifier, air purifiers
  airport_shuttle: 机场班车, 穿梭机场班车, 机场穿梭班车, 穿梭班车, 机场接送, 机场的班车, 机场的接送, 机场大巴, 机场巴士, 接送机, 接机, 送机, airport shuttle
  apartment: 公寓, 酒店公寓, 公寓酒店, 酒店式公寓, 公寓式, apartment, serviced apartment, aparthotel
  billiards: 桌球, 桌球室, 台球, 台球室, 打台球, 打桌球, billiards, billiard room, pool table
  boutique: 小而美, 小而精, 精品酒店, boutique hotel
  branded_cinema_room: 自营影音房, 自营的影音房
  branded_kids_room: 自营亲子房, 自营的亲子房
  breakfast: 含早, 含早餐, 带早餐, 有早餐, 免费早餐, 包早餐, 含早饭, 有早饭, include breakfast, includes breakfast, breakfast included, free breakfast, with breakfast
  business_centre: 商务中心, business centre, business center
  butler: 管家, 管家服务, 管家式服务, 私人管家, butler, butler service
  card_room: 棋牌, 棋牌室, 棋牌房, 麻将房, 麻将室, 麻将桌, mahjong room, chess and card room, card room
  cinema_room: 影音房, 影音室, 影音, 电影房, 观影房, 影院房, 投影, 投影仪, 家庭影院, cinema room, movie room, home theater, home cinema, projector
  city_lights: 夜景房, 动人夜景, 动人的夜景
  couples_room: 情侣房, 情侣间, 情侣主题, 情侣主题房, 情侣酒店, 情侣套房, couples room, couple's room, couples' room
  courtyard: 中式庭院
  designer: 设计师酒店, 设计酒店, design hotel, designer hotel
  early_entry: 提前入园, early park entry
  editors_pick: boss推荐, 老板推荐, 平台推荐
  ev_charging: 充电桩, 电动车充电, 电车充电, 电动汽车充电, 充电站, 充电设施, 充电车位, ev charging, ev charger, charging station, charging stations, charging pile, charging piles
  family_room: 家庭房, 家庭间, 家庭套房, 家庭客房, family room, family rooms
  free_parking: 免费停车, 免费停车场, 免费的停车场, 免费的停车, 免费车位, 免费的车位, 免费停车位, 免费的停车位, 停车场是免费的, 停车免费, 停车要免费, 停车场免费, 停车场要免费, 免费泊车, 停车不要钱, 停车不收费, 免停车费, free parking
  front_desk: >-
    24小时前台, 24小时的前台, 24小时服务, 24小时都有前台, 24小时有前台, 24小时营业的前台, 24小时服务的前台, 24h前台, 前台24小时, 二十四小时前台, 全天候前台, 前台, 随时办理入住,
    24-hour front desk, 24-hour reception, 24 hour front desk
  function_hall: 多功能厅, 宴会厅, function hall, function room, multi-function hall, multifunctional hall
  gaming_hotel: 电竞酒店, gaming hotel, esports hotel, e-sports hotel
  gaming_room: 电竞房, 电竞主题房, gaming room, esports room, e-sports room
  gourmet: 美食酒店
  gym: 健身房, 健身室, 健身中心, 健身, gym, fitness centre, fitness center, fitness room
  homestay: 民宿, homestay, guesthouse, b&b
  hot_spring: 温泉酒店, 温泉泡汤
  inn: 客栈
  kids_club: 儿童俱乐部, kids club, kids' club, children's club
  kids_pool: 儿童泳池, 儿童游泳池, kids pool, kids' pool, children's pool
  kids_room: 亲子房, 亲子主题房, 亲子主题, 亲子酒店, 儿童房, 儿童主题房, kids room, kids' room, children's room, parent-child room
  kitchen: 厨房, kitchen
  lakefront: 湖畔美居, 湖畔酒店
  laundry: 洗衣, 洗衣服, 洗衣房, 烘干机, laundry, laundry room, dryer
  laundry_service: 洗衣服务, laundry service
  lounge: 行政酒廊, 酒廊, executive lounge
  luggage_storage: 行李寄存, 寄存行李, 存放行李, 存行李, luggage storage
  meeting_room: 会议厅, 会议室, meeting room, conference room, conference hall
  mountain_view: 山景房, mountain view room, mountain-view room
  old_villa: 老洋房
  parking: 停车, 停车场, 停车位, 车位, parking, parking lot, car park
  pets: 可带宠物, 带宠物, 携带宠物, 宠物入住, 宠物友好, pet-friendly, pet friendly
  pool: 泳池, 游泳池, 游泳馆, pool, swimming pool
  private_hot_spring: 私汤, 私汤房, 私人温泉, 独立温泉, private hot spring
  private_pool: 私人泳池, 私人游泳池, 私家泳池, 独立泳池, 私人的泳池, 私人的游泳池, 独立游泳池, 独立的泳池, private pool
  robot_service: 机器人, 智能机器人, 机器人送餐, 机器人服务, 机器人送物, robot service, robots
  sauna: 桑拿, 桑拿房, 蒸桑拿, 汗蒸, sauna
  scenic_pool: 网红泳池, 网红游泳池, 网红的泳池, 无边泳池, infinity pool, instagrammable pool
  seafront: 迷人海景, 迷人的海景
  sleep_room: 舒睡房, 自营舒睡房, 助眠房
  smart_room: 智能客控, 客控, 智能控制, 智能客房, 智能家居, smart room, smart room control, smart room controls
  smart_toilet: 智能马桶, 智能的马桶, 智能坐便器, smart toilet, smart toilets
  spa: 水疗, spa
  suite: 套房, 套间, suite
  sun_deck: 日光浴, 日光浴场, sun deck, sunbathing, sunbathing area
  unusual_stay: 特色住宿
  view: 窗外好景, 景观房, 观景房
  washer: 洗衣机, washing machine, washer

# These are features only where the hotel is being spoken of.
stay_qualities:
  card_room: 打牌, 打麻将, 麻将, 下棋, mahjong
  cinema_room: 电影, 看电影, 观影, 影院, 私人影院, watch movies, watch films, movies
  city_lights: 夜景, 夜色, night view, night views, skyline
  couples_room: 情侣, 浪漫, romantic
  courtyard: 庭院, 院子, courtyard
  designer: 设计师, 设计感, designer
  editors_pick: boss
  ev_charging: 充电, 给车充电
  family_room: 家庭, 家庭入住
  farm_stay: 农家乐, 农家院, farm stay, farmstay
  fishing: 钓鱼, 垂钓, fishing
  gaming_room: 电竞, 电子游戏, 打电子游戏, 玩电子游戏, 电脑游戏, 打电玩, 电玩, video games, 打游戏, 玩游戏, 打电竞, gaming, esports
  garden_setting: 园林, 园林建筑, 园林式, 园林风格, garden, gardens
  good_location: 位置好, 位置要好, 地理位置要好, 位置超好, 位置很好, 位置优越, 位置极佳, 位置绝佳, 地理位置好, 地理位置优越, 地段好, great location, good location, excellent location
  gym: 锻炼, 运动, work out, fitness
  historic_house: 历史名宅, 名宅, 老宅, 古宅, 历史建筑, historic house, historic mansion
  hot_spring: 温泉, 泡温泉, 泡汤, hot spring, hot springs
  kids_room: 亲子
  kitchen: 做饭, 做菜, 下厨, cook
  meeting_room: 开会, 会议
  mountain_view: 山景, 看山, 看到山, 看见山, 山色, mountain view, mountain views
  old_villa: 洋房
  photogenic: >-
    出片, 拍照, 拍照出片, 拍照好看, 适合拍照, 好拍照, 上镜, photogenic, instagrammable, good for photos, great for photos
  playground: 儿童乐园, 儿童游乐园, 儿童游乐场, 儿童游乐区, 儿童游乐设施, 游乐场, 孩子玩的地方, 小孩玩的地方, playground, children's playground
  pool: 游泳, swim
  siheyuan: 四合院, siheyuan, courtyard house
  smart_room: 智能, 智能化
  sun_deck: 晒太阳, sunbathe
  tea_room: 茶室, 喝茶, 品茶, tea room
  view: >-
    窗外, 窗景, 窗外风景, 窗外景色, 窗外的风景, 窗外的景色, 风景, 美景, 好景, 景色好, 景色要好, 好景色, 视野, 景观好, a view, good view, nice view, great view,
    good views, nice views, great views
  villa: 别墅, villa

# A view of the water also says where in town to stay.
views:
  - {feature: river_view, area: riverside, rooms: "江景房, 河景房, 江河景房, river view room, river-view room", words: "江景, 河景, 江河景, 江河景色, 江河景观, 江河风景, 江河风光, 江河, 看江, 看到江, 看见江, 看到河, 临江, river view, river views, river-view, view of the river"}
  - {feature: lake_view, area: lakeside, rooms: "湖景房, lake view room, lake-view room", words: "湖景, 看湖, 看到湖, 看见湖, 临湖, lake view, lake views, lake-view, view of the lake"}
  - {feature: sea_view, area: seaside, rooms: "海景房, sea view room, sea-view room", words: "海景, 看海, 看到海, 看见海, 看到大海, 临海, sea view, sea views, ocean view"}
  - {feature: lakefront, area: lakeside, rooms: "lakefront hotel", words: "湖畔, lakefront"}

areas:
  central: 市中心, 市区, 中心, 交通方便, 交通便利, downtown, central, centre, center, city centre, city center, centrally
  lakeside: 湖边, lake, lakeside
  near_station: 火车站, 高铁站, 车站, station, train station, railway station
  nightlife: 热闹, 夜生活, 酒吧, nightlife, lively
  old_town: 老城, 老城区, 古城, 古城区, 老街, 胡同, old town, old city, old quarter, hutong, hutongs
  quiet: 安静, 清静, quiet, peaceful
  riverside: 江边, 河边, river, riverside
  seaside: 海边, 沙滩, beach, the sea, seaside
