"""An activity that restricts nothing, as a lecture's scenes would: every change is temporary."""

from svmgui.examples.catalogue import EXAMPLES
from svmgui.state.activity import Activity
from svmgui.view.view import View


def test_edits_can_be_undone_within_a_scene_and_leave_no_trace(launch):
    student = launch("seven-points", step="kkt")
    store, activity, scene = student.store, Activity(), EXAMPLES["two-points"].document()
    own, view = store.document, store.view
    store.enter(activity, scene, View(step="dual"))
    student.click(2, 2)
    student.click(3, 1)
    student.keys("Ctrl+Z")
    assert (student.places[2:], student.panel.isVisible()) == ([(2, 2)], True)
    assert not student.window.isWindowModified()
    store.enter(activity, scene, View(step="dual"))
    assert (len(student.places), store.can_undo, store.can_redo) == (2, False, False)
    store.leave()
    assert (store.document, store.view, store.can_undo) == (own, view, False)
