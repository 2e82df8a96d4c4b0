// What the guide has in one of the trip's cities.
import { get } from "../api.js";
import { state } from "../state.js";
import { tripPath } from "../thread.js";
import { useLoaded } from "./panel.js";

/** Each is named in the trip's language, as the plan names it. */
export function usePlaces(city, ...kinds) {
  const [cities] = useLoaded(() => get(tripPath("/places")));
  const places = cities?.find((each) => each.city === city)?.places ?? [];
  return places
    .filter((place) => kinds.includes(place.kind))
    .map((place) => ({ ...place, shown: state.trip.language === "zh" ? place.name : place.name_en }));
}
