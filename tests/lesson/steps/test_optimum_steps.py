"""The steps that look at the solver's answer while the student moves and picks points."""

import pytest


def test_a_constraint_becomes_tight_as_its_point_reaches_the_band(launch):
    student = launch(step="primal")
    assert "2θ_1+3θ_2+θ_0≥12>1inactive" in student.reads()
    student.drag((2, 3), (2, 2.5))
    assert "2θ_1+2.5θ_2+θ_0≥11=1active" in student.reads()
    assert student.reads().endswith("=5/2")


@pytest.mark.parametrize("way_on", ["Use a soft margin", "Use an RBF kernel"])
def test_hulls_dragged_together_show_a_point_in_both_and_a_way_on(launch, way_on):
    student = launch(step="separability")
    assert "p^(+)=1/5(1,2)+4/5(3,3)=(13/5,14/5)" in student.reads()
    assert student.buttons == set()
    student.drag((3, 2), (1.5, 2.5))
    assert "in both hulls" in student.labels
    assert "Bothmixesgivethesamepoint" in student.reads()
    student.press(way_on)
    assert "Optimal" in student.summary


def test_a_point_gains_weight_only_when_it_pushes_the_band(launch):
    student = launch("li-hang-7.1", step="dual")
    student.drag((4, 3), (4, 2.5))
    assert student.column(5) == ["1/4", "0", "1/4"]
    student.drag((4, 2.5), (2, 2))
    assert "θ=1(2,2)−1(1,1)=(1,1)" in student.reads()


def test_the_support_vectors_alone_give_the_same_line(launch):
    student = launch(step="support-vectors")
    student.press("Hide all other points")
    assert student.context().rows.tolist() == [0, 2, 4]
    assert "width≈0.8944→0.8944θ_0=−2→−2" in student.reads()
    assert len(student.places) == 7


def test_selecting_a_point_shows_the_boundary_without_it(launch):
    student = launch("li-hang-7.1", step="support-vectors")
    student.click(4, 3)
    assert "staysexactly" in student.reads()
    assert "without the selection" not in student.labels
    student.click(3, 3)
    assert "optimum=1/4→2/13" in student.reads()  # 2/‖(4, 3) − (1, 1)‖²
    assert "without the selection" in student.labels


def test_the_intercept_is_the_same_from_any_point_on_the_margin(launch):
    student = launch(step="intercept")
    student.click(3, 2)
    assert "−1−(1/2⋅7+2⋅15−5/2⋅13)=−2✓" in student.reads()
    assert "s = 5" in student.labels
    student.click(2, 3)
    assert "=−3✗Point2isnotonthemargin" in student.reads()


def test_the_votes_follow_the_query_point(launch):
    student = launch(step="prediction")
    student.drag_handle("probe", (4, 1))
    assert "f(4,1)=1/2⋅6+2⋅15−5/2⋅14−2=−4" in student.reads()
    assert "(−1)⋅4+2⋅1−2=−4ŷ=−1" in student.reads()
    assert "f = −4,  ŷ = −1" in student.labels
