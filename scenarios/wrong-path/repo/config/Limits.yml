comments:
  max: 10
uploads:
  max: 10
albums:
  max: 10
