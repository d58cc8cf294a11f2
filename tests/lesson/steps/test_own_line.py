"""The steps in which the student moves a line of their own."""

from tests.lesson.states import intruded


def test_score_follows_the_handles_and_the_query_point(launch):
    student = launch("scale", step="score")
    student.drag_handle("probe", (3, 2))
    assert "f=4⋅3+4⋅2−10=10⇒ŷ=+1" in student.reads()
    student.drag_handle("shift", (2, 1))
    assert "f(x)=4x_1+4x_2−12" in student.reads()
    student.drag_handle("turn", (2, 2.5))
    assert "f(x)=5.7x_2−5.7" in student.reads()
    assert "✗Pointsonthecorrectside:3of4" in student.reads()
    student.press("Swap the sides")
    assert "f(x)=−5.7x_2+5.7" in student.reads()
    student.press("Reset your line")
    assert "4of4" in student.reads()
    assert len(student.places) == 4


def test_noise_hits_the_narrowest_lines_first_and_the_widest_is_revealed(launch):
    student = launch(step="many-lines")
    assert student.reads().count("✓safe") == 4
    assert "70%" in student.reads()  # 1/√10 of 1/√5
    student.slide("noise", 23)
    assert student.reads().count("✗hit") == 1
    assert "LineB≈0.08944✗hit" in student.reads()
    assert "widest line" not in student.labels
    student.press("Reveal the widest line")
    assert "Widestline≈0.4472✓safe" in student.reads()
    assert "widest line" in student.labels


def test_the_widest_line_can_be_found_by_hand(launch):
    student = launch(step="many-lines")
    student.drag_handle("turn", (1.5, 3))
    assert "100%" in student.reads()


def test_the_scale_moves_functional_margins_and_not_geometric_ones(launch):
    student = launch("scale", step="functional-margin")
    assert "γ̃₁ = 10" in student.labels
    boundary = student.context().field.curves(0)[0].round(6).tolist()
    student.set_slider("scale a", "2")
    assert "γ̃₁ = 20" in student.labels
    assert "γ̃_1=(+1)(8⋅2+8⋅3−20)=20" in student.reads()
    assert student.context().field.curves(0)[0].round(6).tolist() == boundary
    student.keys("PgDown")
    assert student.slider("scale a").reading.text() == "2"
    assert "γ_1=20/√128≈1.768" in student.reads()
    student.keys("Ctrl+Z")
    assert "γ_1=10/√32≈1.768" in student.reads()
    assert "γ₁ ≈ 1.768" in student.labels


def test_normalising_and_sliding_across_the_band(launch):
    student = launch(step="width")
    assert "y_if(x_i)=0.5" in student.reads()
    student.press("Normalise")
    assert "✓Normalised" in student.reads()
    assert "2/√10≈0.6325" in student.reads()
    student.drag_handle("crossing", (0, 1))
    assert "x^(+)=(0,1)+0.2(−1,3)=(−0.2,1.6)" in student.reads()


def test_a_line_that_does_not_separate_cannot_be_normalised(launch):
    student = launch(intruded(), step="width")
    assert "Normalise" not in student.buttons
    assert "Onlyalinethatseparates" in student.reads()
