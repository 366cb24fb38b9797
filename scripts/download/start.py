"""Where the download starts. It has no Python beside it, so it answers ``-m MODULE`` itself."""

import multiprocessing
import runpy
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.argv[1:2] == ["-m"] and sys.argv[2:]:  # How the sound player is started.
        del sys.argv[:2]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        from app.cli import main

        sys.exit(main())
