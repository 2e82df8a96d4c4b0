"""OpenStreetMap, through Overpass."""
