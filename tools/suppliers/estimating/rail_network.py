"""How long the fastest train takes, from a model-compiled sketch of China's high-speed lines."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import accumulate, pairwise, permutations
from math import inf

from ....trip.geo import Point, distance_km
from ....trip.place import City
from ...library.gazetteer import built_in_gazetteer

# Each names only its junctions and its bends.
# The first two carry expresses that hardly stop.
_LINES_AT_350 = (
    "beijing tianjin jinan xuzhou bengbu nanjing wuxi suzhou shanghai",
    "beijing shijiazhuang zhengzhou wuhan changsha hengyang guangzhou shenzhen hong-kong",
)
_LINES_AT_300 = (
    "beijing chaoyang shenyang changchun harbin",
    "shenyang yingkou dalian",
    "lianyungang xuzhou zhengzhou luoyang xian",
    "shanghai hangzhou jinhua shangrao nanchang changsha huaihua guiyang kunming",
    "nanjing huzhou hangzhou ningbo",
    "bengbu hefei huangshan shangrao nanping fuzhou xiamen",
    "zhengzhou fuyang hefei wuhu huzhou",
    "hefei anqing nanchang ganzhou huizhou shenzhen",
    "zhengzhou xiangyang wanzhou chongqing chengdu",
    "jinan weifang qingdao",
    "guiyang hechi nanning",
)
_LINES_AT_250 = (
    "nanjing hefei wuhan yichang",
    "ningbo wenzhou fuzhou",
    "xiamen chaozhou shanwei shenzhen",
    "xian hanzhong guangyuan chengdu yibin guiyang",
    "chongqing zunyi guiyang guilin guangzhou",
    "guangzhou wuzhou nanning baise kunming",
    "hengyang guilin liuzhou nanning",
    "shijiazhuang taiyuan yuncheng xian baoji lanzhou xining zhangye hami urumqi",
    "beijing zhangjiakou hohhot baotou",
    "tianjin qinhuangdao shenyang",
    "wuhan jiujiang nanchang",
    "haikou wenchang wanning sanya",
)
# Hainan's trains cross by ferry, and no fast line reaches Tibet.
_APART = (
    {"haikou", "sanya", "danzhou", "wenchang", "qionghai", "wanning", "lingshui"},
    {"lhasa", "nyingchi", "shigatse", "shannan"},
)

# Minutes for each kilometre as the crow flies, fitted to the tuning pairs of the rail-estimates suite's timetable.
_PACE_AT_350, _PACE_AT_300, _PACE_AT_250, _PACE_ELSEWHERE = 0.24, 0.31, 0.34, 0.6
_ONTO_ANOTHER_LINE = 30
_FEWEST_MINUTES = 15


@lru_cache(maxsize=1024)
def fastest_minutes(origin: City, destination: City) -> float:
    """Infinite where no high-speed train can join the two."""
    if any((origin.id in part) != (destination.id in part) for part in _APART):
        return inf
    if not origin.rail == destination.rail == "high_speed":
        return inf
    ways = (minutes + _off_the_lines(stop, destination.point) for stop, minutes in _reach(origin.point).items())
    # The first line was counted as another one.
    along_lines = min(ways) - _ONTO_ANOTHER_LINE
    direct = _off_the_lines(origin.point, destination.point)
    return max(min(along_lines, direct), _FEWEST_MINUTES)


@lru_cache(maxsize=512)
def _reach(origin: Point) -> dict[Point, float]:
    """The fewest minutes to each stop with a ride on some line, by Dijkstra's method."""
    rides = _rides()
    waiting = {stop: _off_the_lines(origin, stop) for stop in rides}
    reached: dict[Point, float] = {}
    while waiting:
        stop = min(waiting, key=waiting.__getitem__)
        so_far = waiting.pop(stop)
        for end, minutes in rides[stop]:
            reached[end] = min(so_far + minutes, reached.get(end, so_far + minutes))
            if end in waiting:
                waiting[end] = min(waiting[end], reached[end])
    return reached


@cache
def _rides() -> dict[Point, list[tuple[Point, float]]]:
    """From each stop to every other of its lines."""
    cities = built_in_gazetteer().by_id
    rides: dict[Point, list[tuple[Point, float]]] = defaultdict(list)
    for lines, pace in ((_LINES_AT_350, _PACE_AT_350), (_LINES_AT_300, _PACE_AT_300), (_LINES_AT_250, _PACE_AT_250)):
        for line in lines:
            stops = [cities[id].point for id in line.split()]
            km = dict(zip(stops, accumulate((distance_km(*hop) for hop in pairwise(stops)), initial=0.0), strict=True))
            for start, end in permutations(stops, 2):
                rides[start].append((end, _ONTO_ANOTHER_LINE + abs(km[end] - km[start]) * pace))
    return rides


def _off_the_lines(start: Point, end: Point) -> float:
    return distance_km(start, end) * _PACE_ELSEWHERE
