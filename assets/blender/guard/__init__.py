"""The guard: his skeleton, his armour and his clips, in metres."""
