import pytest

from scripts.report.paths import all_paths, paths_by_length


@pytest.mark.parametrize(
    ("neighbours", "counts"), [(4, [1, 28, 653, 28_512]), (8, [1, 64, 10_305])]
)
def test_self_avoiding_paths(neighbours, counts):
    assert [all_paths(side, neighbours) for side in range(1, len(counts) + 1)] == counts


def test_paths_by_length_add_up():
    assert sum(paths_by_length(3, 4, 12)) == 653
    assert sum(paths_by_length(2, 8, 12)) == 64
