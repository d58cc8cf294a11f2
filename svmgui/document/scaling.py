"""Standardising: z = (x − mean) / scale, a feature at a time."""

from dataclasses import dataclass

import numpy as np

from svmgui.exact_math import Floats


@dataclass(frozen=True)
class Scaling:
    features: tuple[str, ...]
    mean: tuple[float, ...]
    scale: tuple[float, ...]

    @classmethod
    def fit(cls, features: tuple[str, ...], raw: Floats) -> "Scaling":
        """To mean 0 and standard deviation 1. A feature that never varies is only shifted."""
        varies = np.ptp(raw, axis=0) > 0
        mean = np.where(varies, raw.mean(axis=0), raw[0])
        scale = np.where(varies & (raw.std(axis=0) > 0), raw.std(axis=0), 1.0)
        return cls(features, tuple(mean.tolist()), tuple(scale.tolist()))

    @property
    def names(self) -> tuple[str, ...]:
        """What the axes are called, so that nobody takes z for the measurement."""
        return tuple(f"z({name})" for name in self.features)

    def apply(self, raw: Floats) -> Floats:
        z: Floats = (raw - np.array(self.mean)) / np.array(self.scale)
        return z

    def undo(self, z: Floats) -> Floats:
        """The raw values: 0.5 and not 0.49999999999999994, where both give the same z."""
        raw: Floats = z * np.array(self.scale) + np.array(self.mean)
        sizes = np.abs(self.mean) + np.array(self.scale)
        short = np.column_stack(
            [np.round(x, 12 - int(np.log10(size))) for x, size in zip(raw.T, sizes, strict=True)]
        )
        return np.where(self.apply(short) == z, short + 0.0, raw)
