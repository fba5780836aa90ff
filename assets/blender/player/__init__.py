"""The suit that the player looks down at. It has no head, and the gloves are in the kit."""
