"""The obstacle detector: people, vehicles, animals and unknown objects on and near the track."""
