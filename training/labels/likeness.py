"""Which pictures look alike, from their thumbnails."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

Floats = NDArray[np.float32]
Whole = NDArray[np.intp]

NEAR_DUPLICATE = 0.85
_ROUNDS, _BLOCK, _BITS = 40, 128, 16


def layouts(thumbnails: Floats) -> Floats:
    """Unit vectors, whose products are the pictures' correlations. Frames of one camera score high."""
    flat = thumbnails.reshape(len(thumbnails), -1)
    flat = flat - flat.mean(axis=1, keepdims=True)
    return flat / np.maximum(np.linalg.norm(flat, axis=1, keepdims=True), 1e-3)


def details(thumbnails: Floats) -> Floats:
    """The same without what runs right across: the sky, a rail or a sleeper is alike everywhere."""
    rest = thumbnails - thumbnails.mean(axis=1, keepdims=True)
    return layouts(rest - rest.mean(axis=2, keepdims=True))


def joined(groups: Whole, pairs: Whole) -> Whole:
    """Each picture's group, once the two pictures of every pair share one."""
    ends = groups[pairs.reshape(-1, 2)].T
    links = coo_array((np.ones(ends.shape[1], bool), tuple(ends)), shape=(len(groups),) * 2)
    return connected_components(links, directed=False)[1][groups]


def with_near_duplicates(groups: Whole, vectors: Floats) -> Whole:
    """Each round sorts by the sides of random planes, and compares only the pictures that then lie close."""
    rng, count = np.random.default_rng(0), len(vectors)
    for _ in range(_ROUNDS):
        sides = vectors @ rng.standard_normal((vectors.shape[1], _BITS), np.float32)
        order = np.argsort((sides > np.median(sides, axis=0)) @ (1 << np.arange(_BITS)))
        pairs: list[Whole] = []
        for block in np.array_split(order, -(-count // _BLOCK)):
            own, members = groups[block], vectors[block]
            alike = (members @ members.T >= NEAR_DUPLICATE) & (own[:, None] != own)
            pairs.append(np.column_stack([block, block[alike.argmax(axis=1)]])[alike.any(axis=1)])
        groups = joined(groups, np.concatenate(pairs))
    return groups
