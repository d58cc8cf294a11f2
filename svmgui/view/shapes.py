"""A shape for each class, so that colour is never the only cue."""

import numpy as np

from svmgui.exact_math import Floats

_AREA = 3.0  # a little under the unit circle's, as corners make a shape look larger


def _star(tips: int, waist: float = 1.0, turn: float = 0.0) -> Floats:
    """With a tip at the top, and then turned by so many degrees. A waist of 1 is a polygon."""
    count = tips if waist == 1 else 2 * tips
    angles = np.radians(turn + 360 * np.arange(count) / count)
    radii = np.resize([1, waist], count)
    return np.column_stack([radii * np.sin(angles), -radii * np.cos(angles)])


def _cross(turn: complex) -> Floats:
    arm = np.array([0.42 + 0.42j, 1 + 0.42j, 1 - 0.42j])
    corners = np.concatenate([arm * (-1j) ** k for k in range(4)]) * turn
    return np.column_stack([corners.real, corners.imag])


def _sized(outline: Floats) -> Floats:
    x, y = outline.T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    return np.asarray(outline * np.sqrt(_AREA / area))


_SQUARE = _star(4, turn=45)
_HOURGLASS = np.array([(-1, -1), (1, -1), (0.45, 0), (1, 1), (-1, 1), (-0.45, 0)])
_DOME = np.array([(np.cos(a), 0.45 - 1.1 * np.sin(a)) for a in np.linspace(0, np.pi, 13)])

# Outlines about the origin, with y downward. Each is solid in the middle, where KKT marks go.
SHAPES = tuple(
    map(
        _sized,
        (
            _star(24),  # a circle
            _SQUARE,
            _star(3),
            _star(4) * (0.8, 1),
            _star(3, turn=180),
            _cross(1),
            _star(5),
            _cross(1 + 1j),
            _star(3, turn=270),
            _star(3, turn=90),
            _star(4, waist=0.48),
            _HOURGLASS,
            _SQUARE * (2, 1),
            _star(6, waist=0.58),
            _DOME,
            _HOURGLASS[:, ::-1],
            _SQUARE * (1, 2),
            -_DOME,
            _SQUARE @ np.array([(1, 0), (-0.55, 1)]),
            _star(4) * (1, 0.55),
        ),
    )
)
REACH = max(float(np.abs(shape).max()) for shape in SHAPES)  # across or up, in radii
