"""Capping a bot's memory, and making its child processes end with it."""

import os
import signal
import sys
import threading
from contextlib import suppress
from typing import NoReturn

from models.classroom.limits import MOST_MEMORY

_OWN_THREADS = 2
"""The main one, and the stopwatch's."""

if sys.platform == "win32":
    import ctypes

    class _JobLimits(ctypes.Structure):
        """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with the unused fields run together."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("priorities", ctypes.c_uint32 * 2),
            ("io", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("job_memory", ctypes.c_size_t),
            ("peaks", ctypes.c_size_t * 2),
        )

    def cap_memory() -> None:
        """Join a job that Windows ends, children and all, when this process ends."""
        extended_limits = 9
        job_memory, die_quietly, kill_on_close = 0x200, 0x400, 0x2000
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        this_process = ctypes.c_void_p(-1)
        limits = _JobLimits(flags=job_memory | die_quietly | kill_on_close, job_memory=MOST_MEMORY)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, extended_limits, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, this_process)

    def cap_files() -> None:
        """Windows has no limit on the size of a process's files."""

    def end_with_children() -> NoReturn:
        """End this process, and so its job."""
        os._exit(1)

    def _has_children() -> bool:
        """Not asked on Windows, where the cap on memory is for all of them together."""
        return False

else:
    import resource

    def cap_memory() -> None:
        """Cap the memory, if the system will, and leave no core dump."""
        for limit, most in ((resource.RLIMIT_DATA, MOST_MEMORY), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))

    def cap_files() -> None:
        """Keep a program that writes without end from filling the disk."""
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_MEMORY, MOST_MEMORY))

    def end_with_children() -> NoReturn:
        """End the process group that this process leads."""
        with suppress(OSError):
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)

    def _has_children() -> bool:
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except ChildProcessError:
            return False
        return True


def left_running() -> bool:
    """Whether the bot has started a thread or a process that has not ended."""
    return threading.active_count() > _OWN_THREADS or _has_children()
