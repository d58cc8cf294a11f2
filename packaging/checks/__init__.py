"""Tests of the bundles in dist/, run by `./run bundle SYSTEM --check`."""
