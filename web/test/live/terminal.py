"""Runs a program in a pseudo-terminal that this script's stdin and stdout stand for."""

import os
import pty
import select
import sys
import termios

pid, terminal = pty.fork()
if pid == 0:
    termios.tcsetwinsize(0, (24, 200))
    os.execve(sys.argv[1], sys.argv[1:], {"TERM": "xterm", "REDISCLI_HISTFILE": os.devnull})

while True:
    for source in select.select([0, terminal], [], [])[0]:
        try:
            data = os.read(source, 4096)
        except OSError:  # the program has ended
            data = b""
        if not data:
            sys.exit()
        os.write(terminal if source == 0 else 1, data)
