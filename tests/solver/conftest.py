import pytest

from diplomat.solver.runtime.warm_up import load_kernels


@pytest.fixture(autouse=True, scope="session")
def kernels():
    load_kernels()
