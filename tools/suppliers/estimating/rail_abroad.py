"""Where trains join cities outside China, and roughly how fast and dear they are. It is all model-compiled."""

from typing import NamedTuple

from ....trip.geo import Point, distance_km
from ....trip.place import City


class Network(NamedTuple):
    countries: str
    minutes_a_km: float
    yuan_a_km: float
    """Both as the crow flies."""
    within: tuple[Point, float] | None = None
    """A centre and a radius, where it serves only a part of its country."""

    def serves(self, city: City) -> bool:
        is_near = not self.within or distance_km(city.point, self.within[0]) < self.within[1]
        return is_near and city.country in self.countries.split()


_NETWORKS = (
    Network("JP", 0.36, 1.75),
    Network("KR", 0.45, 0.9),
    Network("TW", 0.35, 1.1),
    Network("GB", 0.52, 1.7),
    Network("AT BE CH CZ DE ES FR HU IT LU MC NL PL SK", 0.52, 1.2),
    Network("DK SE", 0.55, 1.1),
    Network("PT", 0.58, 0.9),
    Network("US", 0.7, 1.9, within=(Point(40.7, -74), 350)),  # the Northeast Corridor
)
_FURTHEST_KM = 700
# Each as a centre and a radius: Okinawa, Hokkaido, Jeju, Northern Ireland, the Balearics, the Canaries, Corsica with
# Sardinia, and Sicily.
_OFF_THE_NETWORK = (
    (Point(26, 126.5), 450), (Point(43.5, 142.7), 260), (Point(33.4, 126.5), 60), (Point(54.6, -6.7), 100),
    (Point(39.5, 2.9), 150), (Point(28.3, -15.8), 300), (Point(41, 9), 230), (Point(37.5, 14), 150),
)  # fmt: skip


def shared_network(origin: City, destination: City) -> Network | None:
    ends = (origin, destination)
    is_cut_off = any(distance_km(city.point, centre) < km for city in ends for centre, km in _OFF_THE_NETWORK)
    if is_cut_off or distance_km(origin.point, destination.point) > _FURTHEST_KM:
        return None
    return next((each for each in _NETWORKS if all(map(each.serves, ends))), None)
