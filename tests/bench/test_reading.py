import re

import numpy as np

from lineside.bench.reading.lenet import PaperReader
from lineside.bench.reading.posts import simulated
from lineside.simulator.signs.lettering import Typeface
from lineside.training.backgrounds import Backgrounds
from lineside.training.posts.samples import Materials


def test_the_papers_reader_learns_to_read_near_posts():
    materials = Materials(Backgrounds([([np.full((600, 600, 3), 90, np.uint8)], 1)]), [[Typeface()]])
    reader = PaperReader(simulated(materials, (20, 24), 100, seed=0), steps=150)
    posts = list(simulated(materials, (20, 24), 20, seed=1))
    assert sum(reader.digits(post) == re.sub(r"\D", "", post.text) for post in posts) >= 14
