"""Line-side signs as pictures: kilometre posts, and what can be mistaken for them."""
