"""Many tables, their guests and learners: every route and message as a plain call."""
