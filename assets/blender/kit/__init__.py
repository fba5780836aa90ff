"""What the player holds, wears and shoots at. Each function returns one object of the kit."""
