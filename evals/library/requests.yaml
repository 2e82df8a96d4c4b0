# Model-labelled. `fits` has the titles in routes.csv, and the ids of the guide's routes, that suit the request.
- id: beijing-museums
  text: "3月10日从天津去北京玩两天，特别喜欢逛博物馆"
  fits: [北京02]
- id: beijing-temples
  text: "Two days in Beijing from Tianjin on March 10. I'm mostly interested in temples."
  fits: [北京03]
- id: beijing-hutongs
  text: "5月12日从济南去北京两天，想逛胡同和老街"
  fits: [北京04]
- id: beijing-child
  text: "6月9日带6岁的孩子从天津去北京玩两天，孩子喜欢动物"
  fits: [北京05]
- id: beijing-rides
  text: "Two of us, Tianjin to Beijing on June 9 for 2 days, we love theme parks"
  fits: [北京06]
- id: beijing-autumn
  text: "10月27日从天津去北京两天，想看红叶，逛逛公园"
  fits: [北京07]
- id: beijing-spring
  text: "Beijing for two days from Jinan on April 7, to see the parks and gardens in bloom"
  fits: [北京08]
- id: beijing-art
  text: "3月17日从天津去北京一日游，喜欢艺术和展览"
  fits: [北京09]
- id: beijing-campuses
  text: "7月7日从天津去北京玩一天，想去清华和北大看看"
  fits: [北京10]
- id: beijing-mutianyu
  text: "3 days in Beijing from Shanghai on May 12, and Mutianyu Great Wall is a must"
  fits: [北京11]
- id: beijing-parents
  text: "5月18日带爸妈从济南去北京玩四天，别太累"
  fits: [北京12]
- id: beijing-first
  text: "第一次去北京，3月10日从济南出发，玩两天"
  fits: [北京01, beijing-2-days]
- id: shanghai-art
  text: "Shanghai for 2 days from Nanjing on March 10, into art galleries and contemporary art"
  fits: [上海02]
- id: shanghai-museums
  text: "4月14日从南京去上海两天，想多看几个博物馆"
  fits: [上海03]
- id: shanghai-walk
  text: "4月14日从苏州去上海一天，想citywalk，看看老洋房"
  fits: [上海04]
- id: shanghai-temples
  text: "A day trip from Suzhou to Shanghai on March 17 to visit temples"
  fits: [上海05]
- id: shanghai-old-towns
  text: "5月12日从南京去上海玩两天，喜欢古镇"
  fits: [上海06]
- id: shanghai-disney
  text: "7月7日一家三口从南京去上海两天，孩子5岁，一定要去迪士尼"
  fits: [上海07]
- id: shanghai-animals
  text: "Two adults and a 7-year-old, Nanjing to Shanghai on July 7 for two days. She loves animals, no Disneyland."
  fits: [上海08]
- id: shanghai-rides
  text: "6月9日和朋友从南京去上海玩三天，就想玩主题乐园"
  fits: [上海09]
- id: shanghai-history
  text: "3月17日从苏州去上海一天，想看红色景点和历史纪念馆"
  fits: [上海10]
- id: shanghai-night
  text: "One day in Shanghai from Suzhou on May 12, for the skyline and night views"
  fits: [上海11]
- id: shanghai-parents
  text: "Taking my elderly parents from Nanjing to Shanghai on April 14 for two days, at a slow pace"
  fits: [上海12]
- id: shanghai-first
  text: "First time in Shanghai, five days from Beijing starting April 13"
  fits: [shanghai-5-days]
- id: xian-museums
  text: "Two days in Xi'an from Zhengzhou on March 10, museums above all"
  fits: [西安02]
- id: xian-temples
  text: "3月10日从郑州去西安两天，想去寺庙拜佛"
  fits: [西安03]
- id: xian-hiking
  text: "5月12日从郑州去西安玩两天，喜欢爬山"
  fits: [西安04]
- id: xian-tombs
  text: "4月14日从郑州去西安三天，想去乾陵和兵马俑"
  fits: [西安05]
- id: xian-shows
  text: "Xi'an for 2 days from Zhengzhou on June 9. We'd like to see some shows."
  fits: [西安06]
- id: xian-snacks
  text: "4月14日从洛阳去西安一天，主要想逛街吃小吃"
  fits: [西安07]
- id: xian-child
  text: "7月7日带8岁的儿子从郑州去西安玩两天"
  fits: [西安08]
- id: xian-blossom
  text: "3月31日从洛阳去西安一日游，想赏花逛公园"
  fits: [西安09]
- id: xian-night
  text: "A day in Xi'an from Luoyang on May 12, I want night views"
  fits: [西安10]
- id: xian-mount-hua
  text: "Three days in Xi'an from Beijing on May 12, must see Mount Hua and the Terracotta Army"
  fits: [西安11]
- id: xian-parents
  text: "9月15日陪父母从郑州去西安两天，节奏慢一点"
  fits: [西安12]
- id: xian-no-climbing
  text: "4月14日从北京去西安玩三天，第一次去，不想爬山"
  fits: [xian-3-days, xian-slow-3-days]
- id: chengdu-museums
  text: "3月10日从重庆去成都两天，想看三星堆和别的博物馆"
  fits: [成都02]
- id: chengdu-temples
  text: "One day in Chengdu from Chongqing on March 17, I like temples and monasteries"
  fits: [成都03]
- id: chengdu-old-towns
  text: "Chongqing to Chengdu on April 14 for two days. We enjoy old towns."
  fits: [成都04]
- id: chengdu-hiking
  text: "Two days around Chengdu from Chongqing on May 12, for hiking in the mountains"
  fits: [成都05]
- id: chengdu-snow
  text: "1月20日从重庆去成都两天，想去看雪山"
  fits: [成都06]
- id: chengdu-pandas
  text: "6月9日带4岁女儿从重庆去成都两天，她最喜欢熊猫和小动物"
  fits: [成都07]
- id: chengdu-science
  text: "A day in Chengdu from Chongqing on July 7 with my 9-year-old, who loves science museums"
  fits: [成都08]
- id: chengdu-night
  text: "5月12日从重庆去成都玩一天，喜欢夜生活和文艺街区"
  fits: [成都09]
- id: chengdu-buddha
  text: "4月14日从西安去成都三天，乐山大佛一定要去"
  fits: [成都10]
- id: chengdu-parents
  text: "10月13日带两位老人从重庆去成都两天，轻松一点"
  fits: [成都11]
- id: chengdu-parks
  text: "3月17日从重庆去成都一天，就想逛逛公园"
  fits: [成都12]
- id: chengdu-family
  text: "Three days in Chengdu from Xi'an on July 7, two adults and two kids aged 6 and 9"
  fits: [chengdu-family-3-days]
- id: hangzhou-temples
  text: "3月17日从上海去杭州一天，想去寺庙烧香祈福"
  fits: [杭州02]
- id: hangzhou-tea
  text: "3月31日从上海去杭州两天，想看茶园，赏花"
  fits: [杭州03]
- id: hangzhou-museums
  text: "Two days in Hangzhou from Shanghai on November 10, keen on museums and history"
  fits: [杭州04]
- id: hangzhou-hiking
  text: "10月13日从上海去杭州两天，想徒步爬山"
  fits: [杭州05]
- id: hangzhou-animals
  text: "Shanghai to Hangzhou on June 9 for 2 days with a 5-year-old who loves zoos"
  fits: [杭州06]
- id: hangzhou-autumn
  text: "10月13日从上海去杭州一天，想闻桂花，逛公园，不去西湖"
  fits: [杭州07]
- id: hangzhou-summer
  text: "A day in Hangzhou from Shanghai on July 7 to see gardens and the lotus"
  fits: [杭州08]
- id: hangzhou-streets
  text: "11月10日从上海去杭州一日游，喜欢逛老街"
  fits: [杭州09]
- id: hangzhou-water-town
  text: "Three days in Hangzhou from Nanjing on April 14, including a water town"
  fits: [杭州10]
- id: hangzhou-nature
  text: "5月12日从南京去杭州三天，喜欢自然风光和湖，不想去寺庙"
  fits: [杭州11]
- id: hangzhou-parents
  text: "Two relaxed days in Hangzhou from Shanghai on May 12 with my parents, both over 70"
  fits: [杭州12]
- id: hangzhou-first
  text: "4月13日从北京去杭州玩四天，经典景点都想看看"
  fits: [hangzhou-4-days]
- id: xiamen-beaches
  text: "Two days in Xiamen from Fuzhou on July 7, we just want beaches"
  fits: [厦门02]
- id: xiamen-museums
  text: "3月10日从福州去厦门两天，对博物馆感兴趣"
  fits: [厦门03]
- id: xiamen-tulou
  text: "4月14日从深圳去厦门三天，想看土楼，也要去鼓浪屿"
  fits: [厦门04]
- id: xiamen-rides
  text: "7月7日带7岁孩子从福州去厦门两天，孩子想去游乐园"
  fits: [厦门05]
- id: xiamen-nature
  text: "Xiamen for two days from Fuzhou on November 10. I like nature, parks and gardens."
  fits: [厦门06]
- id: xiamen-jimei
  text: "3月17日从泉州去厦门一天，想去集美学村"
  fits: [厦门07]
- id: xiamen-markets
  text: "A day in Xiamen from Quanzhou on March 17 for markets and street food"
  fits: [厦门08]
- id: xiamen-night
  text: "5月12日从泉州去厦门玩一天，想看夜景"
  fits: [厦门09]
- id: xiamen-parents
  text: "11月9日带爸妈从深圳去厦门四天，慢慢玩"
  fits: [厦门10]
- id: xiamen-villages
  text: "Two days in Xiamen from Fuzhou on April 14, for old villages, skip Gulangyu"
  fits: [厦门11]
- id: xiamen-family
  text: "Five days in Xiamen from Shenzhen on July 6 with our 6-year-old"
  fits: [厦门12]
- id: xiamen-first
  text: "12月8日两个人从福州去厦门玩两天"
  fits: [厦门01, xiamen-2-days]
