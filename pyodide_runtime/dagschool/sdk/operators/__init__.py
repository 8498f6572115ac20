"""The standard operators and sensors."""
