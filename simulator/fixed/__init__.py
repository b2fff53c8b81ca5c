"""A fixed line-side camera through days of weather, trains and intruders."""
