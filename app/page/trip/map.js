// A day's numbered stops and its path. With no tiles, the names, the scale and the north mark still place them.
import { PATHS } from "../icons.js";
import { state } from "../state.js";
import gcoord from "../vendor/gcoord.js";
import "../vendor/leaflet.js";
import { html, useLayoutEffect, useRef } from "../view.js";
import { pick } from "../words.js";
import { isJourney, numberedStops } from "./items.js";
import { spreadOut } from "./map-labels.js";

const { L } = window;
const FIT = { padding: [44, 44], maxZoom: 16, animate: false };

// Leaflet takes a string as HTML, so words reach it only inside an element.
const span = (className, textContent) => Object.assign(document.createElement("span"), { className, textContent });

/** The plan is in WGS-84. Most Chinese tiles are drawn a few hundred metres off it. */
function onTiles([lat, lon]) {
  if (state.tiles?.datum !== "gcj02") return [lat, lon];
  return gcoord.transform([lon, lat], gcoord.WGS84, gcoord.GCJ02).reverse();
}

function newMap(element, tiles) {
  const map = L.map(element, { zoomControl: false, zoomSnap: tiles ? 1 : 0.25, maxZoom: 18, zoomAnimation: false });
  map.attributionControl.setPrefix(false);
  L.control.zoom({ position: "topright", zoomInTitle: pick("放大", "Zoom in"), zoomOutTitle: pick("缩小", "Zoom out") }).addTo(map);
  L.control.scale({ imperial: false }).addTo(map);
  if (tiles) {
    const subdomains = tiles.datum === "gcj02" ? "123" : "abc";
    L.tileLayer(tiles.url, { subdomains, attribution: span("", tiles.credit).outerHTML }).addTo(map);
  }
  return map;
}

/** Straight lines from place to place, broken wherever a journey leaves town. */
function paths(items) {
  const lines = [[]];
  for (const item of items) {
    if (isJourney(item)) lines.push([]);
    else lines.at(-1).push(...[item.from_point, item.lat !== null && [item.lat, item.lon]].filter(Boolean).map(onTiles));
  }
  return lines.filter((line) => line.length);
}

function marker(point, name, kind, number) {
  const pin = span("map-pin");
  pin.append(span(`number ${kind}`, number), span("map-label", name));
  if (kind === "stay") pin.firstChild.innerHTML = `<svg class="icon" viewBox="0 0 24 24"><path d="${PATHS.stay}"/></svg>`;
  const icon = L.divIcon({ html: pin, className: "", iconSize: [26, 26] });
  return L.marker(onTiles(point), { icon, title: name, keyboard: false, interactive: Boolean(number) });
}

function markers(items, onChoose) {
  const stops = numberedStops(items).flatMap((stop, index) =>
    stop.lat === null ? [] : marker([stop.lat, stop.lon], stop.name, stop.kind, index + 1).on("click", () => onChoose(stop.name)),
  );
  const stays = items.filter((item) => item.kind === "stay" && item.lat !== null);
  const marked = new Set([...numberedStops(items), ...stays].map((item) => `${item.lat},${item.lon}`));
  const ends = items
    .filter((item) => item.kind === "transfer" && item.from_point && item.lat !== null)
    .flatMap((ride) => [[ride.origin, ride.from_point], [ride.destination, [ride.lat, ride.lon]]]);
  return {
    main: [...stops, ...stays.map((stay) => marker([stay.lat, stay.lon], stay.name, "stay"))],
    waypoints: [...new Map(ends)].filter(([name, point]) => name && !marked.has(String(point))).map(([name, point]) => marker(point, name, "waypoint")),
  };
}

/** A pier nearby belongs in the picture, but a far airport would squeeze the day's stops into a corner. */
function worthShowing(stops, path) {
  if (stops.length < 2) return L.latLngBounds(path);
  const bounds = L.latLngBounds(stops);
  const reach = 1.5 * bounds.getSouthWest().distanceTo(bounds.getNorthEast());
  return L.latLngBounds([...stops, ...path.filter((point) => bounds.getCenter().distanceTo(point) < reach)]);
}

export function DayMap({ items, onChoose }) {
  const element = useRef();
  const { tiles, language } = state;
  useLayoutEffect(() => {
    const map = newMap(element.current, tiles);
    const { main, waypoints } = markers(items, onChoose);
    const all = [...main, ...waypoints];
    const lines = paths(items);
    const bounds = worthShowing(main.map((each) => each.getLatLng()), lines.flat());
    const tidy = () => spreadOut(all.map((each) => each.getElement().firstChild), element.current);
    map.fitBounds(bounds, FIT);
    L.layerGroup([L.polyline(lines, { className: "map-path", interactive: false }), ...all]).addTo(map);
    map.on("moveend", tidy);
    const resizing = new ResizeObserver(() => element.current?.offsetWidth && map.invalidateSize().fitBounds(bounds, FIT).fire("moveend"));
    resizing.observe(element.current);
    return () => {
      resizing.disconnect();
      map.remove();
    };
  }, [items, tiles, language]);
  return html`<figure class="map">
    <div ref=${element} role="group" aria-label=${pick("当天的地图，编号与时间表一致", "Map of the day, numbered as in the timeline")} />
    <span class="north" aria-hidden="true">↑ ${pick("北", "N")}</span>
    <figcaption>${pick("连线只表示先后，不是实际路线", "Lines show the order, not the roads")}</figcaption>
  </figure>`;
}
