import signal


def hear_ctrl_c():
    """For `preexec_fn`. A shell starts background jobs, and so their children, deaf to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
