"""A reader for each format. `import_job.py` chooses among them."""
