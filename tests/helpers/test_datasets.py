"""The data sets that come with the course."""

import pytest

import helpers as h

ROWS = {"breast_cancer": 569, "cars": 406, "penguins": 344, "poems": 2723, "speeches": 1396, "votes": 435}


@pytest.mark.parametrize(("name", "rows"), ROWS.items())
def test_every_data_set_loads_from_any_folder(name, rows, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(h.load(name)) == rows


def test_load_knows_what_is_missing():
    assert h.load("penguins")["sex"].isna().sum() == 11
    assert (h.read_table(h.data_path("penguins.csv"))["sex"] == "NA").sum() == 11
    assert h.load("cars").isna().sum().sum() == 14
    assert h.load("votes").notna().all().all()


@pytest.mark.parametrize("find", [h.load, h.data_path])
def test_a_wrong_name_lists_the_right_ones(find):
    with pytest.raises(ValueError, match="Choose from: .*penguins"):
        find("../pinguins")
