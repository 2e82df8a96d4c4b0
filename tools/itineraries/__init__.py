"""People's own itineraries: collect, clean, link, cluster, review and store."""
