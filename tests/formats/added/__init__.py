"""What the present format added to the sample, with a module and its `fill` for each subject."""
