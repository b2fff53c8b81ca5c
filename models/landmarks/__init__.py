"""Track-bed landmarks: distinctive objects under the train, and what each looks like."""
