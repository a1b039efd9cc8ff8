"""What can change: variables and tensor arrays."""
