"""From what the detectors under the train saw in each frame to one verdict on each seat."""
