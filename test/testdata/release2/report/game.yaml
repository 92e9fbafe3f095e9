size: 1x1
