"""The walls, doors, stairs, lamps and furniture that missions are built from."""
