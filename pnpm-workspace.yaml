packages:
  - packages/*
  - app
