"""How one call's inputs reach a worker and its outputs come back, under each timer."""
