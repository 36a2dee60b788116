import pytest

from tests.simulation.guards import GUARDS
from tests.simulation.invariants import INVARIANTS


def test_every_invariant_has_a_checker_and_every_checker_a_guard_to_remove():
    assert {checker.number for checker in INVARIANTS if not checker.name} == set(range(1, 17))
    assert {guard.checker for guard in GUARDS.values()} == set(INVARIANTS)


@pytest.mark.slow
@pytest.mark.parametrize("name", GUARDS)
def test_without_its_guard_a_history_breaks_the_invariant(name):
    guard = GUARDS[name]

    turn, broken = guard.find_broken_history()

    assert broken, f"{guard.checker.__name__} noticed nothing without the guard on {name}"
    assert broken.violation.invariant == (guard.checker.number or guard.checker.name)
    assert guard.history(turn).play().violation is None, "it breaks with the guard too"
    print(f"{name}: {guard.start[0]} {turn}, {str(broken.violation).splitlines()[0]}")
