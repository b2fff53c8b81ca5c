"""Railway logic. Everything here is pure: no database, queue, file or clock."""
