"""Fitting the SVM, and calibrating its scores."""

from typing import Literal

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.svm import SVC

from ...models.fasteners.svm import Floats, Svm, probabilities
from ...models.fasteners.texture import TEXTURE_FEATURES

Features = Literal["lbp", "deep", "both"]
_REACH: dict[Features, tuple[float, float]] = {"lbp": (0, 1), "deep": (0.4, 0), "both": (0.4, 0.06)}
"""The kernel's gamma for the deep features and for the texture, each scaled to a total variance of 1."""
_COST = 1


def fit_svm(features: Floats, classes: np.ndarray, using: Features = "both") -> Svm:
    centre, scale = features.mean(axis=0), np.zeros(features.shape[1], np.float32)
    blocks = slice(-TEXTURE_FEATURES), slice(-TEXTURE_FEATURES, None)
    for block, gamma in zip(blocks, _REACH[using], strict=True):
        scale[block] = np.sqrt(gamma / features[:, block].var(axis=0).sum())
    scaled = (features - centre) * scale
    weights = np.zeros((len(features), classes.max() + 1), np.float32)
    offsets = np.zeros(weights.shape[1], np.float32)
    for kind in range(len(offsets)):
        machine = SVC(C=_COST, gamma=1).fit(scaled, classes == kind)  # pyright: ignore[reportArgumentType]
        weights[machine.support_, kind], offsets[kind] = np.ravel(machine.dual_coef_), machine.intercept_[0]
    used = weights.any(axis=1)
    return Svm(centre=centre, scale=scale, supports=scaled[used], weights=weights[used], offsets=offsets)


def calibration(margins: Floats, classes: np.ndarray) -> float:
    """The factor that makes the margins the likeliest logits. They must be of crops that neither the network
    nor the SVM has seen, since both are too sure of their own."""

    def surprise(factor: float) -> float:
        return float(-log_softmax(factor * margins, axis=1)[np.arange(len(classes)), classes].mean())

    return round(float(minimize_scalar(surprise, bounds=(0.1, 20)).x), 3)  # pyright: ignore[reportAttributeAccessIssue]


def calibrated_figures(margins: Floats, classes: np.ndarray) -> dict[str, float]:
    """The first two axes are the fold, and real or simulated."""
    factor = calibration(margins.reshape(classes.size, -1), classes.ravel())
    right, scores = margins.argmax(axis=-1) == classes, probabilities(factor * margins).max(axis=-1)
    figures = {"calibration": factor}
    for index, source in enumerate(("real_and_edited", "simulated")):
        figures |= {
            f"{source}_crops": right[:, index].size,
            f"{source}_right": round(float(right[:, index].mean()), 4),
            f"{source}_mean_score": round(float(scores[:, index].mean()), 4),
        }
    return figures
