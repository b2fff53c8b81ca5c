"""CSV files that people and spreadsheets write and read: odometer logs, registers and result tables."""
