"""`python -m svmgui`: the same as the `svmgui` command."""

from svmgui.cli import main

raise SystemExit(main())
