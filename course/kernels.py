"""How the course starts a Jupyter kernel."""

import zmq

# Encrypt the kernel's connection where this build of ZeroMQ can. Without it every kernel prints a warning.
ENCRYPTION = "auto" if zmq.has("curve") else "disabled"
