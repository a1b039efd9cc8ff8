"""Running a program: its source, seeds and stack."""
