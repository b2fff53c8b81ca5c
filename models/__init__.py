"""The detectors, their networks and the engines that run them. Arrays in, observations out."""
