"""Time budgets under which it is known where work is done, however fast the machine."""

from svmgui.state.budgets import Budgets

HOUR = 3600.0

# Only work that declares a step slow, as a large problem does, goes to the worker.
UNHURRIED = Budgets(edit=HOUR, drag=HOUR, small_problem=HOUR, restart=0, idle=HOUR)
IN_THE_WORKER = Budgets(edit=0, drag=0, small_problem=0, restart=0, idle=HOUR)
