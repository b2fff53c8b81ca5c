"""What the detectors under the train share in training: real photos, folds, variation and intervals."""
