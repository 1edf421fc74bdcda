"""Scoresheets, CSV and the record, in and out."""
