//! What is wrong with a level, and its floor plans.
