"""What one viewer may see of a table, and the words for it. Front ends only draw these."""
