"""`lineside trial faults`: real processes, seeded faults, and a check that nothing was lost or doubled."""
