"""A notebook's shell lines. Those that only arrange files are run, and the rest are set aside."""
