"""The rooftop hideout that stands behind the title screen."""
