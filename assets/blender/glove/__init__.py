"""A right glove in millimetres: forearm +Z, thumb +Y, palm facing -X, origin inside the fist."""
