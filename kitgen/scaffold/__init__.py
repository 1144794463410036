"""Files that start a kit, and the schemas that help to edit one."""
