"""Models in the database, from where workers on any machine get them."""
