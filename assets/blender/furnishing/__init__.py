"""Wall dressing, fixtures, furniture and towers that every level may use."""
