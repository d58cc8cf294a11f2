"""import-linter finds cycles among siblings, but not one through a package's own `__init__`."""

from graphlib import TopologicalSorter

import grimp


def test_the_modules_can_be_ordered_so_that_each_imports_only_earlier_ones():
    graph = grimp.build_graph("solver", "svmgui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # a CycleError names the modules
    assert order.index("solver") < order.index("svmgui.ui.window")
