version: 1
name: Corner
size: 2x2
