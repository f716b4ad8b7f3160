import zipfile

import pytest
from reference import RELEASE_1


@pytest.fixture(scope="module")
def old_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release_1")
    with zipfile.ZipFile(RELEASE_1 / "folder.zip") as archive:
        archive.extractall(folder)
    return folder
