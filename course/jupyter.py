"""The Jupyter settings and names that several parts of the course share."""

import zmq

# Encrypt the kernel's connection where this build of ZeroMQ can. Without it every kernel prints a warning.
ENCRYPTION = "auto" if zmq.has("curve") else "disabled"
# The kind of output that holds a live widget.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
