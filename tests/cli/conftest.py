import pytest

from svmgui.cli.dispatch import main


@pytest.fixture
def saved(tmp_path):
    def save(frame, name="data.csv"):
        frame.to_csv(tmp_path / name, index=False)
        return tmp_path / name

    return save


@pytest.fixture
def run(capsys):
    def command(*words, code=0):
        assert main(list(map(str, words))) == code
        return capsys.readouterr()

    return command
