"""The steps in which the student chooses λ, and is judged by the KKT conditions."""

from dataclasses import replace

from PySide6.QtGui import QColor

from svmgui.view.palette import NEGATIVE, POSITIVE
from tests.lesson.states import example, intruded


def test_the_lagrangian_follows_lambda_and_the_line(launch):
    student = launch(step="lagrangian")
    assert "L=1.25+0.75=2max_λL=∞" in student.reads()
    student.set_slider("λ₅", "2.5")
    assert "L=1.25+1.5=2.75" in student.reads()
    student.set_slider("scale a", "2")
    assert "L=5−0.5=4.5max_λL=5" in student.reads()
    student.press("Use the best line")
    student.press("Use the best λ")
    assert "L=2.5+0=2.5max_λL=2.5" in student.reads()


def test_the_arrows_and_the_balance_follow_the_sliders(launch):
    student = launch("li-hang-7.1", step="stationarity")
    assert "✓Thearrowsendatθ=(1/2,1/2)" in student.reads(), "it opens on the optimum"
    assert "✓Level" in student.reads()
    assert not student.panel.controls.sliders
    student.press("Try your own")
    assert "✗Thearrowsmiss" in student.reads()
    student.press("Use the best line")
    student.press("Use the best λ")
    assert "✓Thearrowsendatθ=(0.5,0.5)" in student.reads()
    student.slide("λ₁", 100)
    assert "✗Tilted:∑_iλ_iy_i=0.5−0.25=0.25" in student.reads()
    student.slide("λ₃", 100)
    assert "=(1,1)✗Thearrowsmiss" in student.reads()
    assert "✓Level" in student.reads()


def test_the_gap_can_be_closed_by_hand(launch):
    student = launch(step="duality-gap")
    assert "yourλ:1.375yourline:5gap=3.625" in student.reads()
    assert "Point3isoutsidethemargin,butitsλisnot0" in student.reads()
    student.drag_handle("turn", (1.5, 3))
    assert "yourline:2.5" in student.reads()
    assert "✗Yourλbalanceandbuildθ" in student.reads()
    student.set_slider("λ₃", "2")
    assert student.slider("λ₅").reading.text() == "2.5", "the other class keeps the balance"
    assert "gap=0optimum=2.5∑_iλ_i=5‖θ‖^2=5" in student.reads()
    assert student.reads().count("✓") == 4
    assert "YouhavesolvedtheSVM" in student.reads()


def test_the_gap_closes_under_a_soft_margin_too(launch):
    student = launch(intruded(C=1.0), step="duality-gap")
    assert "gap=0o" not in student.reads()
    student.press("Use the best line")
    student.press("Use the best λ")
    assert "gap=0o" in student.reads()
    assert student.reads().count("✓") == 4


def test_the_kkt_checks_judge_the_students_work_and_name_the_point(launch):
    student = launch(step="lagrangian")
    student.slide("λ₂", 10)
    student.press("KKT")
    assert student.reads().count("✓") == 4
    student.press("Check your line and λ")
    assert student.slider("λ₂").reading.text() == "0.5", "λ is shared between the steps"
    assert "donotbalance" in student.reads()
    assert "Point2isoutsidethemargin" in student.reads()
    student.drag_handle("shift", (2, 3.5))
    assert "✗Primalfeasibility" in student.reads()
    assert "Point1hasyf(x)<1" in student.reads()
    student.press("Use the best line")
    student.press("Use the best λ")
    assert student.reads().count("✓") == 4


def test_a_value_between_a_sliders_ticks_can_be_reached(launch):
    student = launch(replace(example("two-points"), lambdas={}), step="duality-gap")
    student.drag((3, 2), (2.5, 1))
    student.set_slider("λ₁", "8/9")  # 2/1.5²
    assert student.slider("λ₂").reading.text() == "8/9"


def test_the_first_key_press_lifts_a_lambda_off_zero(launch):
    student = launch(step="lagrangian")
    student.slide("λ₂", 1)
    assert student.slider("λ₂").reading.text() == "0.05"


def test_a_slider_has_the_colour_of_its_points_class(launch):
    student = launch(step="lagrangian")
    for name, colour in (("λ₁", POSITIVE), ("λ₅", NEGATIVE)):
        groove = student.slider(name).slider.grab().toImage()
        assert groove.pixelColor(3, groove.height() // 2) == QColor(colour)
