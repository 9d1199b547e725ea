"""Judge a learner's answer, name the mistake, and give hints and solutions."""
