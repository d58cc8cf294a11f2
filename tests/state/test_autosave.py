from svmgui.state.autosave import Autosave


def test_a_dead_windows_lock_is_taken_though_this_process_has_its_id(tmp_path):
    autosave = Autosave.new(tmp_path)
    autosave.write(b"work", None)
    assert Autosave.abandoned(tmp_path) is None
    lock = autosave.scene.with_suffix(".lock")
    left_behind = lock.read_bytes()
    autosave.release()
    lock.write_bytes(left_behind)
    assert Autosave.abandoned(tmp_path).scene == autosave.scene
