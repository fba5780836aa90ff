"""The suit that the player looks down at. Its helmet and its gloves are models of their own."""
