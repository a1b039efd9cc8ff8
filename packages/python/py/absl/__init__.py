"""What a script needs of Abseil to start: flags with their defaults, `app.run` and logging."""
