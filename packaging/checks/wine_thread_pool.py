"""A pytest plugin that keeps the threads of Wine's default pool alive. It runs only under Wine.

Qt reads a child process's pipe from a pool thread. Wine ends a thread that has been idle for five
seconds, and that cancels its pending read, so the worker's answer never arrives.
"""

import ctypes
import sys
from ctypes import c_void_p

THREADS = 32
POOL_OFFSET = 24  # in Wine's struct threadpool_object; no function gives the default pool


def pytest_configure() -> None:
    if sys.platform == "win32":
        kernel32 = ctypes.WinDLL("kernel32")
        kernel32.CreateThreadpoolWork.restype = c_void_p
        work = kernel32.CreateThreadpoolWork(None, None, None)
        kernel32.SetThreadpoolThreadMinimum(c_void_p.from_address(work + POOL_OFFSET), THREADS)
