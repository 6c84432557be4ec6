import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from groundedcache.experiments.analysis.intervals import upper_bound, wilson


@given(st.integers(1, 2000).flatmap(lambda total: st.tuples(st.integers(0, total), st.just(total))))
def test_intervals_match_scipys(sample):
    assert wilson(*sample) == pytest.approx(binomtest(*sample).proportion_ci(method="wilson"), abs=1e-9)
    assert upper_bound(*sample) == pytest.approx(binomtest(*sample, alternative="less").proportion_ci().high)


def test_no_trials_give_no_interval():
    assert np.isnan([*wilson(0, 0), upper_bound(0, 0)]).all()
