"""The last mission: the power station in which WARDEN hangs."""
