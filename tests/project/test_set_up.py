"""`./play` and `./check` pick a Python that has wheels, and name the true cause of a failure."""

import platform
import sys

import pytest

from tools import environment

NO_VERSION = (
    "ERROR: Could not find a version that satisfies the requirement numba==0.62.1\n"
    "ERROR: No matching distribution found for numba==0.62.1\n"
)
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n"


@pytest.fixture
def intel_mac(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")


@pytest.mark.parametrize(
    ("pip_said", "cause"),
    [
        (NO_VERSION, "no build of numba==0.62.1 for Python 3.14.0 on Darwin (x86_64)"),
        (NO_VERSION, "from 3.11 to 3.13"),
        (RETRYING + NO_VERSION, "needs the network"),
        ("OSError: [Errno 28] No space left on device", "the disk is full"),
        ("ERROR: something else", "see pip's message"),
    ],
)
def test_the_cause_of_a_failure(intel_mac, pip_said, cause):
    said = environment.cause_of_failure(pip_said, "Python 3.14.0")
    assert cause in said
    assert ("network" in said) == (RETRYING in pip_said)


def test_a_package_with_no_wheel_is_not_blamed_on_the_network(tmp_path):
    with pytest.raises(SystemExit, match="Set-up failed: the package index has no build of absent"):
        environment._install(sys.executable, "--no-index", "--target", str(tmp_path), "absent==1")


@pytest.mark.parametrize(
    ("running", "installed", "chosen"),
    [
        ((3, 12), ["python3.13"], sys.executable),
        ((3, 14), ["python3.11", "python3.13", "python3.15"], "python3.13"),
        ((3, 9), ["python3.11"], "python3.11"),
        ((3, 14), [], sys.executable),
    ],
)
def test_a_python_with_wheels_is_preferred(intel_mac, monkeypatch, running, installed, chosen):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", running)
        patch.setattr("shutil.which", lambda name: name if name in installed else None)
        patch.setattr(environment, "works", lambda *_: True)
        assert environment.suitable_python() == chosen
