"""The Glasshouse: an optics laboratory round a glazed atrium."""
