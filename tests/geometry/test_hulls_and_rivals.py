import itertools

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from svmgui.geometry.hulls import convex_hull
from svmgui.models.analysis import analyse
from tests.lesson.states import clouds, example, scene
from tests.student import labels_of


@pytest.mark.parametrize("seed", range(5))
def test_the_hull_is_qhulls(seed):
    places = np.random.default_rng(seed).integers(0, 8, (30, 2)).astype(float)
    expected = places[ConvexHull(places).vertices].tolist()
    start = expected.index(min(expected))
    assert convex_hull(places).tolist() == expected[start:] + expected[:start]


@pytest.mark.parametrize(
    ("places", "corners"),
    [([], []), ([[1, 1], [1, 1]], [[1, 1]]), ([[0, 0], [2, 2], [1, 1]], [[0, 0], [2, 2]])],
)
def test_flat_hulls(places, corners):
    assert convex_hull(np.reshape(places, (-1, 2))).tolist() == corners


@pytest.mark.parametrize("name", ["seven-points", "two-points", "square", "iris", "clouds"])
def test_rivals_separate_the_classes_with_the_narrower_margins_that_they_claim(name):
    document = clouds(200, 4) if name == "clouds" else example(name)
    solution = analyse(document).optimum.solution
    for rival in scene(document, "many-lines").rivals:
        distances = labels_of(document) * (document.points @ rival.normal - rival.offset)
        assert np.hypot(*rival.normal) == pytest.approx(1)
        assert distances.min() == pytest.approx(rival.margin)
        assert 0 < rival.margin < solution.margin_width / 2


def test_the_opening_lines_can_be_told_apart():
    document = example("seven-points")
    normals = [rival.normal for rival in scene(document, "many-lines").rivals]
    angles = [np.degrees(np.arctan2(*np.float64(n))) for n in (*normals, document.line.theta)]
    assert min(abs(a - b) for a, b in itertools.combinations(angles, 2)) > 8
