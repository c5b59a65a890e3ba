"""Starting, confining, stopping and talking to worker processes."""
