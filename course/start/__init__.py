"""`course start`: the working copy of the notebooks, and the JupyterLab that opens it."""
